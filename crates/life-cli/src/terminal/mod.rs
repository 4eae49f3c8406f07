//! The workbench in a terminal: events in, characters out.

mod brush;
mod bursts;
mod draw;
mod input;
mod panel;
mod states;
mod style;

use std::io::{self, IsTerminal, Stdout};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use crossterm::{cursor, execute, terminal};
use life_workbench::host::Host;
use life_workbench::{Button, Command, Direction, Effect, Key, Problem, Setup, Wheel, Workbench, World};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Position, Rect};

use self::bursts::is_interrupt;
use self::draw::{Painter, STATUS_ROWS};
use self::input::Input;
use self::panel::Target;
pub(crate) use self::style::Style;
use crate::console::Console;
use crate::ending::Ending;
use crate::signals;

fn canvas(style: Style, columns: u16, rows: u16) -> [u16; 2] {
    let columns = if style == Style::Table { columns.saturating_sub(1) } else { columns };
    // Far beyond any real terminal, a size is a mistake that would cost gigabytes.
    let (width, height) = style.pixel(columns.min(2000), rows.saturating_sub(STATUS_ROWS).clamp(1, 1000));
    [width as u16, height as u16]
}

/// The pixels that the terminal has for cells. One that does not know its size says 0.
pub(crate) fn canvas_size(style: Style) -> io::Result<[u16; 2]> {
    let (columns, rows) = Some(terminal::size()?).filter(|size| size.0 > 0 && size.1 > 0).unwrap_or((80, 24));
    Ok(canvas(style, columns, rows))
}

/// Gives the terminal back when dropped, and before a panic's message is printed.
struct Takeover;

impl Takeover {
    fn begin() -> io::Result<Takeover> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            Takeover::end();
            report(panic);
            // On another thread, the panic would leave the interface waiting for it.
            std::process::exit(101);
        }));
        terminal::enable_raw_mode()?;
        let takeover = Takeover;
        execute!(io::stdout(), terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
        // Not every console has this, and typing works without it.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        Ok(takeover)
    }

    /// Each step is tried, whatever became of the others.
    fn end() {
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let _ =
            execute!(io::stdout(), event::DisableMouseCapture, terminal::LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        Takeover::end();
    }
}

struct Session {
    bench: Workbench,
    painter: Painter,
    terminal: Terminal<CrosstermBackend<Stdout>>,
}

/// Runs until the user quits, leaves the last frame on screen, and returns the world last opened.
pub(crate) fn run(
    world: World,
    setup: Setup,
    host: Host,
    style: Style,
    console: Console,
) -> Result<(Ending, World), Problem> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
    let painter = Painter::new(style, colour);
    let mut session = Session { bench: Workbench::new(world, setup, host), painter, terminal };
    signals::deferred(|| {
        let ending = Takeover::begin().and_then(|_takeover| session.interact())?;
        console.print_lines(&session.painter.transcript(&mut session.bench))?;
        let world = session.bench.world().clone();
        // Dropping the workbench waits for a save.
        drop(session);
        Ok((ending, world))
    })
}

impl Session {
    fn interact(&mut self) -> io::Result<Ending> {
        let mut stale = true;
        let mut drawn = Instant::now() - Duration::from_secs(1);
        let input = Input::start()?;
        let mut size = terminal::size()?;
        // Where the hang-up signal is ignored, nothing else tells that the terminal has closed.
        while !signals::received() && io::stdout().is_terminal() {
            // The event for a new size may be held up with the rest of the input.
            stale |= std::mem::replace(&mut size, terminal::size()?) != size;
            self.bench.resize(canvas_size(self.painter.brush.style)?);
            stale |= self.bench.tick(life_native::now());
            for effect in self.bench.effects() {
                match effect {
                    Effect::Quit | Effect::Finished => return Ok(Ending::Success),
                    Effect::NextStyle => self.next_style()?,
                    Effect::Paste => self.bench.paste(None),
                    Effect::Copy(_) => {}
                }
            }
            if stale && drawn.elapsed() >= Duration::from_millis(15) {
                self.terminal.draw(|frame| self.painter.paint(frame, &mut self.bench))?;
                stale = false;
                drawn = Instant::now();
            }
            let wait = Duration::from_millis(if stale || self.bench.is_active() { 5 } else { 100 });
            match input.next(wait)? {
                Some(Event::Key(key)) if is_interrupt(key) => break,
                Some(Event::Key(key)) if key.kind != KeyEventKind::Release => {
                    keys(key).for_each(|key| self.bench.press(key))
                }
                Some(Event::Mouse(mouse)) => self.mouse(mouse)?,
                Some(Event::Paste(text)) => self.bench.paste(Some(&text)),
                _ => {}
            }
        }
        Ok(Ending::Interrupted)
    }

    /// A world that was fitted is fitted again, since each style has pixels of its own.
    fn next_style(&mut self) -> io::Result<()> {
        let was_fitted = self.bench.is_fitted();
        self.painter.brush.style = self.painter.brush.style.next();
        self.bench.resize(canvas_size(self.painter.brush.style)?);
        if was_fitted {
            self.bench.perform(Command::Fit);
        }
        Ok(())
    }

    fn mouse(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) -> io::Result<()> {
        let size = self.terminal.size()?;
        let on_canvas = Rect::new(0, 0, size.width, size.height.saturating_sub(STATUS_ROWS).max(1))
            .contains(Position::new(column, row));
        self.bench.mouse_moved(on_canvas.then(|| self.painter.brush.style.pixel(column, row)));
        match (kind, self.painter.target_at(Position::new(column, row))) {
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Key(key))) => self.bench.press(key),
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Line(line))) => self.bench.choose(line),
            (MouseEventKind::Down(MouseButton::Left), None) => self.bench.mouse_pressed(Button::Left),
            (MouseEventKind::Down(_), _) => self.bench.mouse_pressed(Button::Other),
            (MouseEventKind::Up(_), _) => self.bench.mouse_released(),
            (MouseEventKind::ScrollUp, _) => self.bench.wheel(Wheel::Up),
            (MouseEventKind::ScrollDown, _) => self.bench.wheel(Wheel::Down),
            _ => {}
        }
        Ok(())
    }
}

/// Escape followed quickly by a key arrives as that key with Alt.
fn keys(event: KeyEvent) -> impl Iterator<Item = Key> {
    let [control, alt, shift] = [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT]
        .map(|it| event.modifiers.contains(it));
    let arrow = match (shift, control) {
        (true, _) => Key::ShiftArrow,
        (false, true) => Key::CtrlArrow,
        (false, false) => Key::Arrow,
    };
    let key = match event.code {
        KeyCode::Char('h') if control => Some(Key::Backspace),
        KeyCode::Char('j') if control => Some(Key::Enter),
        // Windows reports AltGr as both.
        KeyCode::Char(c) if control && !alt => Some(Key::Ctrl(c)),
        KeyCode::Char(c) => Some(Key::Char(c)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Escape),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        KeyCode::Left => Some(arrow(Direction::Left)),
        KeyCode::Right => Some(arrow(Direction::Right)),
        KeyCode::Up => Some(arrow(Direction::Up)),
        KeyCode::Down => Some(arrow(Direction::Down)),
        _ => None,
    };
    (alt && !control).then_some(Key::Escape).into_iter().chain(key)
}
