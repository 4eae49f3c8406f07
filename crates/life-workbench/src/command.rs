//! What the user asks of a workbench, and what a workbench asks of its front end.

use life_core::{State, Transform};

use crate::editor::{PasteMode, Tool};
use crate::input::Direction;
use crate::outlook::AtTheEnd;
use crate::picture::Subject;
use crate::view::Colours;

/// Something that the user can ask for, by a key or a button. [`help`](crate::help) says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Command {
    RunOrPause,
    Step,
    StepBack,
    Faster,
    Slower,
    /// A notch of [`Speed`](crate::Speed).
    Speed(u32),
    GoTo,
    Reset,
    MakeStart,
    NewSoup,
    NewWorld,
    AtTheEnd(AtTheEnd),
    NextAtTheEnd,

    /// Whichever of the next three suits.
    Arrow(Direction),
    Pan(Direction),
    Nudge(Direction),
    MoveCursor(Direction),
    ArrowsMoveCursor,
    ClickAtCursor,
    ZoomIn,
    ZoomOut,
    Fit,
    KeepFitting,

    Choose(Tool),
    /// Draws and fills with this state.
    State(State),
    ChooseState,
    PreviousState,
    NextState,
    Transform(Transform),
    Advance,
    Rewind,
    Shrink,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    PasteMode(PasteMode),
    NextPasteMode,
    LookAhead,
    LookFurther,
    LookNearer,
    /// Looks so many generations ahead.
    Reach(u32),
    SelectAll,
    Clear,
    Fill,
    FillAtRandom,

    Library,
    Open,
    Save,
    SavePicture(Subject),
    EditNotes,
    ChangeRule,
    ChangeGrid,
    History,

    Identify,
    Explain,
    Labels,
    GridLines,
    Colours(Colours),
    NextColours,
    Graph,
    Style,
    Help,
    Cancel,
    Quit,
}

impl Command {
    /// Whether an explanation stays open through it, and follows its cell.
    pub(crate) fn keeps_explanation(self) -> bool {
        use Command::*;
        matches!(self, Step | StepBack | Arrow(_) | Pan(_) | ZoomIn | ZoomOut | Fit)
            || matches!(self, GridLines | Colours(_) | NextColours | Style)
    }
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

/// The choice after `current`, or else the first.
pub(crate) fn next<T: Copy + PartialEq>(choices: [T; 3], current: T) -> T {
    choices.into_iter().skip_while(|&choice| choice != current).nth(1).unwrap_or(choices[0])
}
