//! The edits that can be undone and redone, and whether they are saved.

use life_core::{BigUint, Life, Text, text};

use super::draft::Draft;
use super::selection::Selection;
use crate::memory::Share;
use crate::playback::Revision;
use crate::work::Edited;

/// Tells one state of the work from every other. No number is used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version {
    edit: u64,
    /// The last edit that was more than showing or hiding the history.
    work: u64,
    /// The last edit that was more than a change of rule or grid.
    drawing: u64,
}

impl Version {
    fn of_drawing(number: u64) -> Version {
        Version { edit: number, work: number, drawing: number }
    }
}

/// How an edit counts for undo.
pub(super) enum Step {
    New,
    /// It is undone with the one before, as are the parts of a stroke.
    Continued,
    /// It changes the rule or the grid, and draws nothing.
    Reshape,
    /// It shows or hides the history, which leaves nothing new to save.
    SwitchHistory,
    /// It begins another run, in place of the one that had this start.
    Restart(Box<Life>),
}

/// How to get back to a drawing.
pub(super) struct Return {
    pub(super) revisions: Vec<Revision>,
    pub(super) selection: Option<Selection>,
}

struct State {
    draft: Draft,
    version: Version,
}

struct Edit {
    before: State,
    after: State,
    replaced_start: Option<Box<Life>>,
    /// Whether the user has drawn at its generation, with this edit or an earlier one.
    is_drawn: bool,
}

struct Undone {
    edit: Edit,
    /// The generation on screen when the undo was asked for.
    asked_at: BigUint,
}

impl Edit {
    fn bytes(&self) -> usize {
        let start = self.replaced_start.as_ref().map_or(0, |start| start.footprint());
        self.before.draft.bytes() + self.after.draft.bytes() + start
    }

    fn is_after(&self, generation: &BigUint) -> bool {
        self.after.draft.life.generation() > generation
    }

    fn revision(&self) -> Revision {
        let life = self.after.draft.life.clone();
        if self.replaced_start.is_some() { Revision::Start(life) } else { Revision::Edit(life) }
    }
}

#[derive(Default)]
pub(crate) struct Edits {
    done: Vec<Edit>,
    undone: Vec<Undone>,
    version: Version,
    saved: Version,
    newest: u64,
    /// An edit has cut off later ones, and the user has not been told.
    has_cut_later_edits: bool,
}

impl Edits {
    pub(crate) fn version(&self) -> Version {
        self.version
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.version.work != self.saved.work
    }

    /// Unlike [`Edits::is_unsaved`], it overlooks changes of rule or grid.
    pub(crate) fn is_drawing_unsaved(&self) -> bool {
        self.version.drawing != self.saved.drawing
    }

    /// The world at the last generation of this run at which the user drew.
    pub(crate) fn last_drawing(&self) -> Option<&Life> {
        self.in_force().into_iter().rfind(|edit| edit.is_drawn).map(|edit| &edit.after.draft.life)
    }

    pub(crate) fn worlds_in_force(&self) -> Vec<Edited> {
        let edited = |edit: &Edit| match edit.is_drawn {
            true => Edited::Drawn(edit.after.draft.life.clone()),
            false => Edited::Reshaped(edit.after.draft.life.clone()),
        };
        self.in_force().into_iter().map(edited).collect()
    }

    pub(crate) fn mark_saved(&mut self, version: Version) {
        self.saved = version;
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.saved = Version::of_drawing(self.new_number());
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn record(&mut self, before: Draft, after: Draft, step: Step) -> Revision {
        let before = match self.done.pop_if(|_| matches!(step, Step::Continued)) {
            Some(earlier) => earlier.before,
            None => State { draft: before, version: self.version },
        };
        let can_cut = matches!(step, Step::New | Step::Reshape | Step::SwitchHistory);
        self.has_cut_later_edits |= can_cut && self.any_after(after.life.generation());
        let draws = !matches!(step, Step::Reshape | Step::SwitchHistory);
        let is_drawn = draws || self.has_drawn_at(after.life.generation());
        let number = self.new_number();
        self.version = match step {
            Step::SwitchHistory => Version { edit: number, ..self.version },
            Step::Reshape => Version { edit: number, work: number, ..self.version },
            Step::New | Step::Continued | Step::Restart(_) => Version::of_drawing(number),
        };
        let replaced_start = match step {
            Step::Restart(start) => Some(start),
            Step::New | Step::Continued | Step::Reshape | Step::SwitchHistory => None,
        };
        let budget = Share::Undo.beside(&after.life).bytes;
        let after = State { draft: after, version: self.version };
        let edit = Edit { before, after, replaced_start, is_drawn };
        let revision = edit.revision();
        self.done.push(edit);
        self.undone.clear();
        self.forget_oldest(budget);
        revision
    }

    /// What the user should know of the last edit. It is given once.
    pub(crate) fn take_warning(&mut self) -> Option<Text> {
        std::mem::take(&mut self.has_cut_later_edits).then(|| {
            text!(
                "The edits at later generations are gone; Undo brings them back",
                "Les modifications ultérieures sont effacées ; annulez pour les retrouver"
            )
        })
    }

    fn has_drawn_at(&self, generation: &BigUint) -> bool {
        self.in_force().iter().any(|edit| edit.is_drawn && edit.after.draft.life.generation() == generation)
    }

    /// The last edit is kept whatever its size.
    fn forget_oldest(&mut self, budget: usize) {
        let mut bytes: usize = self.done.iter().map(Edit::bytes).sum();
        while self.done.len() > 1 && bytes > budget {
            bytes -= self.done.remove(0).bytes();
        }
    }

    pub(super) fn undo(&mut self, now: &BigUint) -> Option<Return> {
        let edit = self.done.pop()?;
        let before = &edit.before.draft.life;
        // The edit cut the run short, or replaced it. It comes back with the edits that were along it.
        let (later, earlier): (Vec<&Edit>, Vec<&Edit>) =
            self.in_force().into_iter().partition(|other| other.is_after(before.generation()));
        let mut revisions = Vec::new();
        if let Some(start) = &edit.replaced_start {
            revisions.push(Revision::Start(Life::clone(start)));
            revisions.extend(earlier.into_iter().map(Edit::revision));
        }
        revisions.push(Revision::Edit(before.clone()));
        if !later.is_empty() {
            revisions.extend(later.into_iter().map(Edit::revision));
            revisions.push(Revision::GoTo(before.generation().clone()));
        }
        let selection = edit.before.draft.selection.clone();
        self.version = edit.before.version;
        self.undone.push(Undone { edit, asked_at: now.clone() });
        Some(Return { revisions, selection })
    }

    pub(super) fn redo(&mut self) -> Option<Return> {
        let Undone { edit, asked_at } = self.undone.pop()?;
        let revisions = vec![edit.revision(), Revision::GoTo(asked_at)];
        let selection = edit.after.draft.selection.clone();
        self.version = edit.after.version;
        self.done.push(edit);
        Some(Return { revisions, selection })
    }

    /// The edits since the last restart. Earlier ones count their generations from another start.
    fn of_this_run(&self) -> &[Edit] {
        self.done.rsplit(|edit| edit.replaced_start.is_some()).next().unwrap_or_default()
    }

    /// Those of this run that no later edit has cut off, in order of generation.
    fn in_force(&self) -> Vec<&Edit> {
        let mut edits: Vec<&Edit> = Vec::new();
        for edit in self.of_this_run() {
            edits.retain(|earlier| edit.is_after(earlier.after.draft.life.generation()));
            edits.push(edit);
        }
        edits
    }

    fn any_after(&self, generation: &BigUint) -> bool {
        self.of_this_run().last().is_some_and(|edit| edit.is_after(generation))
    }

    /// Like [`Edits::any_after`], but for those that only switch the history.
    pub(crate) fn any_work_after(&self, generation: &BigUint) -> bool {
        let mut later = self.of_this_run().iter().rev().take_while(|edit| edit.is_after(generation));
        later.any(|edit| edit.before.version.work != edit.after.version.work)
    }

    /// Back to the last edit that was made at this generation or before.
    pub(super) fn forget_after(&mut self, generation: &BigUint) {
        let forgotten = self.of_this_run().iter().rev().take_while(|edit| edit.is_after(generation)).count();
        if let Some(first) = self.done.drain(self.done.len() - forgotten..).next() {
            self.version = first.before.version;
        }
        self.undone.clear();
    }

    /// Forgets everything, for another world.
    pub(super) fn clear(&mut self) {
        self.done.clear();
        self.undone.clear();
        self.version = Version::of_drawing(self.new_number());
        self.saved = self.version;
    }

    fn new_number(&mut self) -> u64 {
        self.newest += 1;
        self.newest
    }
}
