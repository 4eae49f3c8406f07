//! The buttons as events, through a second connection to the X server.

use life_workbench::{Button, Wheel};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ButtonPressEvent, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

use super::event::MouseEvent;

pub(super) fn listen(window: u32) -> Option<RustConnection> {
    let (connection, _) = x11rb::connect(None).ok()?;
    connection.xinput_xi_query_version(2, 0).ok()?.reply().ok()?;
    let exposure = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE | EventMask::LEAVE_WINDOW);
    connection.change_window_attributes(window, &exposure).ok()?.check().ok()?;
    let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE | XIEventMask::MOTION];
    let selection = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask };
    connection.xinput_xi_select_events(window, &[selection]).ok()?.check().ok()?;
    Some(connection)
}

pub(super) fn events(connection: &RustConnection) -> Vec<MouseEvent> {
    let moved =
        |event: &ButtonPressEvent| MouseEvent::Moved(Some((event.event_x >> 16, event.event_y >> 16)));
    let mut events = Vec::new();
    while let Ok(Some(event)) = connection.poll_for_event() {
        match event {
            Event::XinputMotion(motion) => events.push(moved(&motion)),
            Event::XinputButtonPress(press) => events.extend(match press.detail {
                1 => vec![moved(&press), MouseEvent::Pressed(Button::Left)],
                2 | 3 => vec![moved(&press), MouseEvent::Pressed(Button::Other)],
                4 => vec![moved(&press), MouseEvent::Turned(Wheel::Up)],
                5 => vec![moved(&press), MouseEvent::Turned(Wheel::Down)],
                _ => Vec::new(),
            }),
            Event::XinputButtonRelease(release) if release.detail <= 3 => {
                events.extend([moved(&release), MouseEvent::Released])
            }
            Event::LeaveNotify(leave) if leave.mode == x11rb::protocol::xproto::NotifyMode::NORMAL => {
                events.push(MouseEvent::Moved(None))
            }
            Event::Expose(_) => events.push(MouseEvent::Uncovered),
            _ => {}
        }
    }
    events
}
