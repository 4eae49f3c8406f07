//! macOS.

use life_gui::Input;
use minifb::Window;
use objc2_app_kit::{NSApplication, NSScreen};
use objc2_foundation::MainThreadMarker;

use crate::mouse::PolledMouse;
use crate::placement::WorkArea;

/// In points. minifb centres the window itself.
pub(crate) fn work_area() -> Option<WorkArea> {
    let size = NSScreen::mainScreen(MainThreadMarker::new()?)?.visibleFrame().size;
    Some(WorkArea { corner: None, size: [size.width as u16, size.height as u16] })
}

/// minifb's own answer is the wrong way round here, and does not change when the focus goes.
pub(crate) fn is_focused() -> bool {
    MainThreadMarker::new().is_none_or(|main| NSApplication::sharedApplication(main).isActive())
}

pub(crate) struct Link(PolledMouse);

impl Link {
    pub(crate) fn attach(_: &Window) -> Link {
        remove_quit_item();
        Link(PolledMouse::default())
    }

    pub(crate) fn mouse_inputs(&mut self, window: &Window) -> Vec<Input> {
        self.0.inputs(window)
    }
}

/// minifb's own item ends the program with no question. Without it, Cmd+Q comes as a key.
fn remove_quit_item() -> Option<()> {
    let bar = NSApplication::sharedApplication(MainThreadMarker::new()?).mainMenu()?;
    let menu = bar.itemAtIndex(0)?.submenu()?;
    let is_quit =
        |&index: &isize| menu.itemAtIndex(index).is_some_and(|item| item.keyEquivalent().to_string() == "q");
    menu.removeItemAtIndex((0..menu.numberOfItems()).find(is_quit)?);
    Some(())
}
