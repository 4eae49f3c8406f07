//! Tells a paste from typing, where the console sends both as keys.
//!
//! Only their speed differs. So each character is held for a moment: if more follow at once, they are
//! all one paste, and if not, it goes on as the key that it was. Releases are used up here.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Longer than the 15 ms that a slow console takes over a pasted character, and shorter than the 33 ms
/// of a held key. It is also how long a typed character is held.
const KEY_GAP: Duration = Duration::from_millis(20);
/// Two fingers can land together.
const SHORTEST_PASTE: usize = 3;
/// The silence that ends a paste.
const PASTE_GAP: Duration = Duration::from_millis(150);
/// From this many bytes, a paste may come in chunks, and its end is worth a longer wait.
const LONG_PASTE: usize = 48;
const LONG_PASTE_GAP: Duration = Duration::from_millis(500);

/// Ctrl+C, which Windows reports as a capital under Caps Lock.
pub(super) fn is_interrupt(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Char('c' | 'C')) && key.modifiers == KeyModifiers::CONTROL
}

/// Takes events with their times of arrival, and gives them back with each paste made one event.
#[derive(Default)]
pub(super) struct Gatherer {
    burst: Option<Burst>,
    keys_down: HashSet<KeyCode>,
}

impl Gatherer {
    /// Takes an event, and returns those that are now ready.
    pub(super) fn push(&mut self, event: Event, now: Instant) -> Vec<Event> {
        let mut ready = self.due(now);
        match (event, &mut self.burst) {
            (Event::Key(key), _) if key.kind == KeyEventKind::Release => self.release(key, now),
            (Event::Key(key), _) => ready.extend(self.press(key, now)),
            (other, Some(burst)) => burst.held.push(other),
            (other, None) => ready.push(other),
        }
        ready
    }

    /// When what is held will be due, unless more arrives.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.burst.as_ref().map(Burst::deadline)
    }

    /// Returns the events that have waited long enough.
    pub(super) fn due(&mut self, now: Instant) -> Vec<Event> {
        let ended = self.burst.take_if(|burst| burst.deadline() <= now);
        ended.map(Burst::into_events).unwrap_or_default()
    }

    /// Returns the key if it has nothing to wait for.
    fn press(&mut self, key: KeyEvent, now: Instant) -> Option<Event> {
        self.keys_down.insert(key.code);
        if let Some(character) = character_of(key) {
            self.burst.get_or_insert_with(|| Burst::new(now)).add(character, Some(key), now);
            return None;
        }
        match &mut self.burst {
            Some(burst) if !is_interrupt(key) => {
                burst.add_command(key, now);
                None
            }
            _ => Some(Event::Key(key)),
        }
    }

    fn release(&mut self, key: KeyEvent, now: Instant) {
        let was_down = self.keys_down.remove(&key.code);
        match (key.code, &mut self.burst) {
            // A sign that the keyboard lacks is pasted as an Alt code, of which only a release is seen.
            // A letter that was never pressed is the V of the Ctrl+V that the terminal kept.
            (KeyCode::Char(sign), burst) if !was_down && !sign.is_ascii_alphabetic() => {
                burst.get_or_insert_with(|| Burst::new(now)).add(sign, None, now);
            }
            (_, Some(burst)) if was_down => burst.has_release = true,
            _ => {}
        }
    }
}

/// Characters in quick succession.
struct Burst {
    text: String,
    /// What goes out after the text if it is a paste, and instead of it if not.
    held: Vec<Event>,
    first_arrival: Instant,
    last_arrival: Instant,
    has_release: bool,
    is_paste: bool,
}

impl Burst {
    fn new(now: Instant) -> Burst {
        Burst {
            text: String::new(),
            held: Vec::new(),
            first_arrival: now,
            last_arrival: now,
            has_release: false,
            is_paste: false,
        }
    }

    fn add(&mut self, character: char, pressed: Option<KeyEvent>, now: Instant) {
        self.text.push(character);
        self.last_arrival = now;
        if self.is_paste {
            return;
        }
        self.held.extend(pressed.map(Event::Key));
        if self.text.chars().count() >= SHORTEST_PASTE && !self.is_one_key() {
            self.is_paste = true;
            self.held.retain(|event| !matches!(event, Event::Key(_)));
        }
    }

    /// A key that is not text is the user's, unless it is a control character in the thick of a paste.
    fn add_command(&mut self, key: KeyEvent, now: Instant) {
        let is_pasted = self.is_paste && now < self.last_arrival + KEY_GAP;
        if !is_pasted {
            self.held.push(Event::Key(key));
        }
    }

    fn is_one_key(&self) -> bool {
        let mut characters = self.text.chars();
        let first = characters.next();
        characters.all(|character| Some(character) == first)
    }

    fn deadline(&self) -> Instant {
        match self.is_paste {
            true if self.text.len() >= LONG_PASTE => self.last_arrival + LONG_PASTE_GAP,
            true => self.last_arrival + PASTE_GAP,
            // A held key, however fast it repeats, must not put off its own turn.
            false if self.is_one_key() && !self.has_release => self.first_arrival + KEY_GAP,
            false => self.last_arrival + KEY_GAP,
        }
    }

    fn into_events(self) -> Vec<Event> {
        let paste = self.is_paste.then(|| {
            let lines = without_brackets(&self.text).replace("\r\n", "\n").replace('\r', "\n");
            Event::Paste(lines)
        });
        paste.into_iter().chain(self.held).collect()
    }
}

/// The character of a paste that would come as this key.
fn character_of(key: KeyEvent) -> Option<char> {
    // Windows reports AltGr as both.
    let control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Enter | KeyCode::Char('j') if control => Some('\n'),
        _ if control => None,
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Esc => Some('\x1b'),
        _ => None,
    }
}

/// Some consoles pass on the marks of a bracketed paste, with or without their escapes.
fn without_brackets(text: &str) -> &str {
    let text = ["\x1b[200~", "[200~"].iter().find_map(|mark| text.strip_prefix(mark)).unwrap_or(text);
    ["\x1b[201~", "[201~"].iter().find_map(|mark| text.strip_suffix(mark)).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

    use super::*;

    const GLIDER: &str = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

    /// A console with a clock that moves only when told, in milliseconds.
    struct Console {
        gatherer: Gatherer,
        now: Instant,
        received: Vec<Event>,
    }

    impl Console {
        fn new() -> Console {
            Console { gatherer: Gatherer::default(), now: Instant::now(), received: Vec::new() }
        }

        fn wait(&mut self, milliseconds: u64) -> &mut Console {
            self.now += Duration::from_millis(milliseconds);
            self.received.extend(self.gatherer.due(self.now));
            self
        }

        fn send(&mut self, event: Event) -> &mut Console {
            self.received.extend(self.gatherer.push(event, self.now));
            self
        }

        fn press(&mut self, key: KeyEvent) -> &mut Console {
            self.send(Event::Key(key))
        }

        fn release(&mut self, key: KeyEvent) -> &mut Console {
            self.send(Event::Key(KeyEvent { kind: KeyEventKind::Release, ..key }))
        }

        fn tap(&mut self, key: KeyEvent) -> &mut Console {
            self.press(key).release(key)
        }

        fn type_every(&mut self, milliseconds: u64, text: &str) -> &mut Console {
            text.chars().fold(self, |console, character| console.tap(key(character)).wait(milliseconds))
        }

        fn paste(&mut self, text: &str) -> &mut Console {
            self.type_every(0, text)
        }

        fn in_the_end(&mut self) -> &[Event] {
            &self.wait(10_000).received
        }
    }

    fn key(character: char) -> KeyEvent {
        match character {
            '\n' => KeyCode::Enter.into(),
            '\t' => KeyCode::Tab.into(),
            '\x1b' => KeyCode::Esc.into(),
            '#' => KeyEvent::new(KeyCode::Char('#'), KeyModifiers::CONTROL | KeyModifiers::ALT),
            'A'..='Z' | '$' | '!' => KeyEvent::new(KeyCode::Char(character), KeyModifiers::SHIFT),
            _ => KeyCode::Char(character).into(),
        }
    }

    fn control(code: KeyCode) -> KeyEvent {
        KeyEvent::new(code, KeyModifiers::CONTROL)
    }

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(key).map(Event::Key).collect()
    }

    fn pasted(text: &str) -> Event {
        Event::Paste(text.into())
    }

    fn click() -> Event {
        let kind = MouseEventKind::Down(MouseButton::Left);
        Event::Mouse(MouseEvent { kind, column: 1, row: 1, modifiers: KeyModifiers::NONE })
    }

    #[test]
    fn a_paste_is_one_event_on_a_fast_console_and_on_a_slow_one() {
        for text in [GLIDER, "3o!", "B36/S23", "q\ny", "........O\n", "#C gardé\t🙂\no!"] {
            for pace in [0, 15] {
                assert_eq!(Console::new().type_every(pace, text).in_the_end(), [pasted(text)], "{pace}");
            }
        }
    }

    #[test]
    fn a_paste_needs_no_releases() {
        let mut console = Console::new();
        for character in "...O\n".chars() {
            console.press(key(character));
        }
        assert_eq!(console.in_the_end(), [pasted("...O\n")]);
    }

    #[test]
    fn no_chunk_of_a_paste_is_left_over() {
        let mut console = Console::new();
        console.paste("x = 3").wait(100).paste(",").wait(100).paste(GLIDER).wait(400).paste("q");
        assert_eq!(console.in_the_end(), [pasted(&format!("x = 3,{GLIDER}q"))]);
    }

    #[test]
    fn keys_are_keys_again_after_a_paste() {
        let mut console = Console::new();
        console.paste("B36/S23").wait(200).tap(key('\n'));
        assert_eq!(console.in_the_end(), [pasted("B36/S23"), Event::Key(key('\n'))]);
    }

    #[test]
    fn every_kind_of_line_ending_is_one_newline() {
        for line_feed in [control(KeyCode::Enter), control(KeyCode::Char('j'))] {
            let mut console = Console::new();
            console.paste("a\n").tap(line_feed).paste("b").tap(line_feed).paste("c\n\nd");
            assert_eq!(console.in_the_end(), [pasted("a\nb\nc\n\nd")]);
        }
    }

    #[test]
    fn the_marks_of_a_bracketed_paste_are_removed() {
        for text in ["\x1b[200~3o!\x1b[201~", "[200~3o![201~"] {
            assert_eq!(Console::new().paste(text).in_the_end(), [pasted("3o!")]);
        }
    }

    #[test]
    fn an_alt_code_is_pasted_but_the_release_of_the_shortcut_is_not() {
        let mut console = Console::new();
        console.release(key('#')).paste("C\no").release(key('$')).paste("o!").wait(60).release(key('v'));
        assert_eq!(console.in_the_end(), [pasted("#C\no$o!")]);
    }

    #[test]
    fn a_pasted_control_character_is_no_command() {
        let mut console = Console::new();
        console.paste("2o$").tap(control(KeyCode::Char('n'))).paste("2o!");
        assert_eq!(console.in_the_end(), [pasted("2o$2o!")]);
    }

    #[test]
    fn what_the_user_does_during_a_paste_comes_after_it() {
        let left = KeyEvent::from(KeyCode::Left);
        let mut console = Console::new();
        console.paste("2").send(click()).paste("o$").wait(50).tap(left).paste("2o!");
        assert_eq!(console.in_the_end(), [pasted("2o$2o!"), click(), Event::Key(left)]);
    }

    #[test]
    fn control_c_does_not_wait_for_a_paste() {
        for interrupt in ['c', 'C'].map(KeyCode::Char).map(control) {
            assert_eq!(Console::new().paste(GLIDER).press(interrupt).received, [Event::Key(interrupt)]);
        }
    }

    #[test]
    fn a_typed_character_waits_only_a_moment_and_nothing_else_waits() {
        let mut console = Console::new();
        console.press(key('q'));
        assert_eq!(console.gatherer.deadline(), Some(console.now + KEY_GAP));
        assert_eq!(console.wait(20).received, keys("q"));
        assert_eq!(console.gatherer.deadline(), None);
        for event in [click(), Event::Key(KeyCode::Up.into()), Event::Key(control(KeyCode::Char('s')))] {
            assert_eq!(Console::new().send(event.clone()).received, [event]);
        }
    }

    #[test]
    fn fast_typing_is_keys() {
        assert_eq!(Console::new().type_every(30, "ogosper\t\n").received, keys("ogosper\t\n"));
    }

    #[test]
    fn a_late_event_ends_the_burst_before_it() {
        let mut console = Console::new();
        for character in "abc".chars() {
            console.tap(key(character)).now += Duration::from_millis(30);
        }
        assert_eq!(console.in_the_end(), keys("abc"));
    }

    #[test]
    fn two_keys_that_roll_over_are_keys() {
        let mut console = Console::new();
        console.press(key('3')).wait(2).press(key('6')).wait(5).release(key('3')).release(key('6'));
        assert_eq!(console.in_the_end(), keys("36"));
    }

    #[test]
    fn a_held_key_repeats_while_it_is_held() {
        for pace in [33, 10] {
            let mut console = Console::new();
            for _ in 0..50 {
                console.press(key(' ')).wait(pace);
            }
            assert_eq!(console.received, keys(&" ".repeat(50)), "{pace}");
        }
    }

    #[test]
    fn repeats_that_a_slow_link_has_bunched_are_keys() {
        assert_eq!(Console::new().type_every(0, "bbbbbb").in_the_end(), keys("bbbbbb"));
    }
}
