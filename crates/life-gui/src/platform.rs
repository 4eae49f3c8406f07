//! What differs between a window and a page in a browser.

use crate::input::{Keystroke, Named};

/// What the interface runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// It has folders to browse, and can be quit.
    Window,
    /// It has downloads and links instead.
    Page,
}

impl Platform {
    /// A browser keeps the keys that reload, zoom, fill the screen and open tabs.
    pub(crate) fn passes(self, stroke: Keystroke) -> bool {
        let is_a_browsers = matches!(
            stroke,
            Keystroke::Shortcut('r' | 'n' | 't' | 'w' | 'l' | '+' | '=' | '-' | '0')
                | Keystroke::Named { key: Named::Function(5 | 11), .. }
        );
        self == Platform::Window || !is_a_browsers
    }
}
