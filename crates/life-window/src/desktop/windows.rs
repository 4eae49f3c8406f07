//! Windows.

use life_gui::Input;
use minifb::Window;
use winsafe::co::{SM, VK};

use crate::mouse::PolledMouse;
use crate::placement::WorkArea;

/// In the units of a program that leaves scaling to the system.
pub(crate) fn work_area() -> Option<WorkArea> {
    let [width, height] =
        [SM::CXMAXIMIZED, SM::CYMAXIMIZED].map(|side| winsafe::GetSystemMetrics(side).try_into().ok());
    Some(WorkArea { corner: Some((0, 0)), size: [width?, height?] })
}

/// minifb never reports Alt here.
pub(crate) fn is_alt_down() -> bool {
    winsafe::GetAsyncKeyState(VK::MENU)
}

pub(crate) struct Link(PolledMouse);

impl Link {
    pub(crate) fn attach(_: &Window) -> Link {
        Link(PolledMouse::default())
    }

    pub(crate) fn mouse_inputs(&mut self, window: &Window) -> Vec<Input> {
        self.0.inputs(window)
    }
}
