//! What passes between the document and the page. `page/messages.d.ts` gives their other side.

use life_gui::Display;
use life_workbench::Pixel;
use serde::{Deserialize, Serialize};

/// What the document knows as it starts a page.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    /// The address, up to its `#`.
    pub address: String,
    /// What follows that.
    pub fragment: String,
    /// The last [`Order::Keep`] for this address, and then perhaps `&generation=` and a number.
    pub kept: Option<String>,
    /// Whether the browser asks for French before English.
    pub is_french: bool,
    /// The canvas.
    pub surface: Surface,
    /// The device's memory in GiB, if the browser tells.
    pub memory: Option<f64>,
    /// A random number.
    pub salt: u32,
    /// What ended the page before this one.
    pub mishap: Option<Mishap>,
}

/// What ends a page.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mishap {
    /// The browser would give no more memory, or no more stack.
    Memory,
    /// The user would wait no longer.
    Stopped,
    /// A panic.
    Fault,
}

/// As in [`Display`].
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Surface {
    pub size: [u16; 2],
    pub density: f32,
    pub is_for_fingers: bool,
}

impl From<Surface> for Display {
    fn from(Surface { size, density, is_for_fingers }: Surface) -> Display {
        Display { size, density, is_for_fingers }
    }
}

/// Something that has happened in the document.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs)]
pub enum Event {
    Resized {
        surface: Surface,
    },
    /// With the name that the browser gives it.
    Key {
        key: String,
        shift: bool,
        ctrl: bool,
    },
    Typed {
        text: String,
    },
    Moved {
        place: Option<Pixel>,
    },
    Pressed {
        is_main_button: bool,
    },
    Released,
    Turned {
        is_up: bool,
    },
    /// With the document's time, in milliseconds.
    Touched {
        places: Vec<Pixel>,
        time: u32,
    },
    TouchCancelled,
    LeftWholeScreen,
    Pasted {
        text: String,
    },
    /// In answer to [`Order::ReadClipboard`]. There is no text if the browser has refused.
    ClipboardRead {
        text: Option<String>,
    },
    CopyRefused,
    KeepRefused,
    File {
        name: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    UnreadableFile {
        name: String,
    },
    /// The address has another fragment.
    Link {
        fragment: String,
    },
}

/// What only the document can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs)]
pub enum Order {
    Copy {
        text: String,
    },
    ReadClipboard,
    PickFile,
    Download {
        name: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// Bring up the keyboard for the text field with these corners, or put it away.
    Type {
        field: Option<[Pixel; 2]>,
    },
    /// Store this for the next visit. A world may be too large to be in it.
    Keep {
        text: String,
        has_world: bool,
        is_unsaved: bool,
    },
}

/// What goes with a frame.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// The frame's width and height.
    pub size: [u16; 2],
    /// For the browser's tab.
    pub title: String,
    /// The interface's language.
    pub is_french: bool,
    /// The generation on screen, if it is one of the run that was last kept.
    pub generation: Option<String>,
    /// Whether something that the user made is in no file.
    pub has_unsaved_work: bool,
    /// As CSS names it.
    pub cursor: &'static str,
    /// Whether the projector mode is on.
    pub wants_whole_screen: bool,
}
