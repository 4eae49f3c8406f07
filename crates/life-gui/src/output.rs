//! What a host is told, besides the pixels.

use life_workbench::Outline;

/// What only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the system clipboard.
    Copy(String),
    /// Send [`Input::Pasted`](crate::Input::Pasted).
    Paste,
    /// End the program.
    Quit,
    /// Only on [`Platform::Page`](crate::Platform::Page).
    OfPage(PageRequest),
}

/// What only a page is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageRequest {
    /// Show the browser's file picker, and open what is picked.
    PickFile,
    /// Open the clipboard's text as a file.
    OpenClipboard,
    /// Put the whole world on the clipboard, as RLE.
    CopyWorld,
    /// Put a link to the world on the clipboard.
    CopyLink,
}

/// What the mouse's pointer should look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PointerShape {
    Arrow,
    Text,
    Hand,
}

/// A control that is on screen, as a screen reader would be told of it.
#[derive(Clone, Debug)]
pub struct Control {
    /// Its label, or the text that it is.
    pub name: String,
    /// Where it is in the buffer.
    pub place: Outline,
    /// False while it is greyed.
    pub is_enabled: bool,
}
