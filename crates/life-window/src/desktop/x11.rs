//! X11, through a second connection to the server.

use life_gui::Input;
use life_workbench::{Button, Wheel};
use minifb::Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xinput::{self, ButtonPressEvent, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, EventMask, NotifyMode,
};
use x11rb::rust_connection::RustConnection;

use crate::mouse::PolledMouse;
use crate::placement::WorkArea;

/// The main monitor, less the desktop's own bars.
pub(crate) fn work_area() -> Option<WorkArea> {
    let server = Server::connect()?;
    let mut edges = server.main_monitor()?;
    if let Some(free) = server.free_of_bars() {
        let [left, top] = [0, 1].map(|side| edges[side].max(free[side]));
        let [right, bottom] = [2, 3].map(|side| edges[side].min(free[side]));
        if left < right && top < bottom {
            edges = [left, top, right, bottom];
        }
    }
    let [left, top, right, bottom] = edges;
    Some(WorkArea {
        corner: Some((left, top)),
        size: [(right - left).try_into().ok()?, (bottom - top).try_into().ok()?],
    })
}

struct Server {
    connection: RustConnection,
    root: u32,
}

/// Rectangles are their left, top, right and bottom edges.
impl Server {
    fn connect() -> Option<Server> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        Some(Server { root: connection.setup().roots.get(screen)?.root, connection })
    }

    fn atom(&self, name: &str) -> Option<u32> {
        Some(self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
    }

    fn main_monitor(&self) -> Option<[i32; 4]> {
        let monitors = self.connection.randr_get_monitors(self.root, true).ok()?.reply().ok()?.monitors;
        let main = monitors.iter().find(|monitor| monitor.primary).or(monitors.first())?;
        let [left, top] = [main.x, main.y].map(i32::from);
        Some([left, top, left + i32::from(main.width), top + i32::from(main.height)])
    }

    fn free_of_bars(&self) -> Option<[i32; 4]> {
        let property = self.atom("_NET_WORKAREA")?;
        let reply = self
            .connection
            .get_property(false, self.root, property, AtomEnum::CARDINAL, 0, 4)
            .ok()?
            .reply()
            .ok()?;
        let numbers: Vec<i32> = reply.value32()?.map(|number| i32::from(number as u16)).collect();
        let [left, top, width, height] = numbers[..] else { return None };
        Some([left, top, left + width, top + height])
    }

    /// minifb only polls the mouse, which misses a tap on a touchpad.
    fn listen_to(self, window: u32) -> Option<Server> {
        self.connection.xinput_xi_query_version(2, 0).ok()?.reply().ok()?;
        let exposure =
            ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE | EventMask::LEAVE_WINDOW);
        self.connection.change_window_attributes(window, &exposure).ok()?.check().ok()?;
        let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE | XIEventMask::MOTION];
        let selection = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask };
        self.connection.xinput_xi_select_events(window, &[selection]).ok()?.check().ok()?;
        Some(self)
    }

    fn ask_for_whole_screen(&self, window: u32, is_wanted: bool) -> Option<()> {
        const FROM_AN_APPLICATION: u32 = 1;
        let data = [is_wanted.into(), self.atom("_NET_WM_STATE_FULLSCREEN")?, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, window, self.atom("_NET_WM_STATE")?, data);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, to_the_manager, message).ok()?.check().ok()
    }
}

pub(crate) struct Link {
    window: u32,
    /// `None` if it has no XInput 2, and then the mouse is polled.
    server: Option<Server>,
    polled: PolledMouse,
    is_uncovered: bool,
    fills_screen: bool,
}

impl Link {
    pub(crate) fn attach(window: &Window) -> Link {
        let window = window.get_window_handle() as usize as u32;
        let server = Server::connect().and_then(|server| server.listen_to(window));
        Link { window, server, polled: PolledMouse::default(), is_uncovered: false, fills_screen: false }
    }

    pub(crate) fn mouse_inputs(&mut self, window: &Window) -> Vec<Input> {
        let Some(server) = &self.server else { return self.polled.inputs(window) };
        let moved = |event: &ButtonPressEvent| Input::Moved(Some((event.event_x >> 16, event.event_y >> 16)));
        let mut inputs = Vec::new();
        while let Ok(Some(event)) = server.connection.poll_for_event() {
            match event {
                Event::XinputMotion(motion) => inputs.push(moved(&motion)),
                Event::XinputButtonPress(press) => inputs.extend(match press.detail {
                    1 => vec![moved(&press), Input::Pressed(Button::Left)],
                    2 | 3 => vec![moved(&press), Input::Pressed(Button::Other)],
                    4 => vec![moved(&press), Input::Turned(Wheel::Up)],
                    5 => vec![moved(&press), Input::Turned(Wheel::Down)],
                    _ => Vec::new(),
                }),
                Event::XinputButtonRelease(release) if release.detail <= 3 => {
                    inputs.extend([moved(&release), Input::Released])
                }
                Event::LeaveNotify(leave) if leave.mode == NotifyMode::NORMAL => {
                    inputs.push(Input::Moved(None))
                }
                Event::Expose(_) => self.is_uncovered = true,
                _ => {}
            }
        }
        inputs
    }

    /// Whether the picture must be sent again, although it has not changed.
    pub(crate) fn needs_picture(&mut self) -> bool {
        std::mem::take(&mut self.is_uncovered) || self.server.is_none()
    }

    /// The window manager is free to refuse.
    pub(crate) fn fill_screen(&mut self, is_wanted: bool) {
        if let Some(server) = self.server.as_ref().filter(|_| is_wanted != self.fills_screen) {
            server.ask_for_whole_screen(self.window, is_wanted);
        }
        self.fills_screen = is_wanted;
    }
}
