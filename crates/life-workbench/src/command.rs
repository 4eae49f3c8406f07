//! What the user asks of a workbench, and what a workbench asks of its front end.

use life_core::Transform;

use crate::input::Direction;

/// Something that the user can ask for, by a key or a button. [`help`](crate::help) says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Command {
    RunOrPause,
    Step,
    StepBack,
    Faster,
    Slower,
    GoTo,
    Reset,
    NewSoup,
    NewWorld,
    Pan(Direction),
    ZoomIn,
    ZoomOut,
    Fit,
    KeepFitting,
    Draw,
    Select,
    MoveCursor(Direction),
    ArrowsMoveCursor,
    ClickAtCursor,
    Transform(Transform),
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Clear,
    FillAtRandom,
    Library,
    Open,
    Save,
    ChangeRule,
    ChangeGrid,
    Identify,
    Explain,
    Labels,
    GridLines,
    Colours,
    Graph,
    Style,
    Help,
    Cancel,
    Quit,
}

/// What only a front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Put this RLE on the system clipboard.
    Copy(String),
    /// Pass the system clipboard's text to [`Workbench::paste`](crate::Workbench::paste).
    Paste,
    /// Change the look.
    NextStyle,
    /// The steps of [`Setup::steps`](crate::Setup::steps) are done.
    Finished,
    /// End the program.
    Quit,
}
