//! Sends each key to a text field, to a dialog or to the workbench.

use life_workbench::{Command, Direction, Key, Loss, PanelKind, Pointing};

use crate::action::Action;
use crate::input::Keystroke;
use crate::output::Request;
use crate::screen::Screen;

pub(crate) fn press(screen: &mut Screen, stroke: Keystroke) {
    // A keyboard on the screen shows only for a text field, so this is a real one.
    if !screen.is_typing() {
        screen.set_pointing(Pointing::Mouse);
    }
    if let Some(action) = Action::on_own_key(stroke) {
        return action.perform(&mut screen.bench, &mut screen.preferences, &mut screen.requests);
    }
    let dialog = screen.bench.panel().map(|panel| panel.kind);
    let is_typing = screen.is_typing();
    match (stroke.for_workbench(), dialog) {
        (Some(key), Some(_)) if is_typing && steers_dialog(key) => screen.bench.press(key),
        (Some(Key::Ctrl('v')), _) if is_typing => screen.requests.push(Request::Paste),
        (Some(key @ Key::Ctrl('s' | 'o' | 'n')), None) => leave_widgets_and_press(screen, key),
        _ if is_typing => screen.events.extend(stroke.for_egui()),
        (Some(Key::Escape), _) if screen.egui.any_popup_open() => egui::Popup::close_all(&screen.egui),
        (Some(Key::Escape), None)
            if screen.preferences.is_projecting && !screen.bench.can(Command::Cancel) =>
        {
            screen.preferences.is_projecting = false;
        }
        (Some(Key::Escape), None) if screen.parts.hides_cells() => screen.preferences.close_sheet(),
        (Some(key), None | Some(PanelKind::Explanation)) if is_missing(key, screen) => {}
        // An explanation hides nothing here, so the keys go on working around it.
        (Some(key), Some(PanelKind::Explanation)) if key != Key::Escape => {
            if let Some(command) = life_workbench::command_on(key) {
                screen.bench.perform(command);
            }
        }
        // Enter presses the button that stands out, where that loses nothing.
        (Some(Key::Enter), Some(PanelKind::Confirm(loss))) if loss != Loss::File => {
            screen.bench.press(Key::Char('s'));
        }
        (Some(key), _) => leave_widgets_and_press(screen, key),
        (None, _) => {}
    }
}

/// Whether the key's command does not exist here.
fn is_missing(key: Key, screen: &Screen) -> bool {
    let action = life_workbench::command_on(key).map(Action::from);
    action.is_some_and(|action| !action.exists_on(screen.preferences.platform))
}

fn leave_widgets_and_press(screen: &mut Screen, key: Key) {
    egui::Popup::close_all(&screen.egui);
    screen.stop_typing();
    screen.bench.press(key);
}

/// Whether a key is for the dialog as a whole, and not for its text field.
fn steers_dialog(key: Key) -> bool {
    matches!(key, Key::Enter | Key::Escape | Key::Tab | Key::PageUp | Key::PageDown | Key::Ctrl('u'))
        || matches!(key, Key::Arrow(Direction::Up | Direction::Down))
}
