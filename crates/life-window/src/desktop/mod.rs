//! What minifb cannot tell or do, for each system.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

#[cfg(target_os = "macos")]
pub(crate) use self::macos::{Link, is_focused, work_area};
#[cfg(windows)]
pub(crate) use self::windows::{Link, is_alt_down, work_area};
#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) use self::x11::{Link, work_area};
