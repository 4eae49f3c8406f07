//! The edits that can be undone and redone, and whether they are saved.

use life_core::{BigUint, Life, Rect};

use crate::playback::memory_share;

/// Tells one drawing from every other. None is used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version(u64);

/// What an edit changes.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) life: Life,
    pub(super) selection: Option<Rect>,
}

/// How an edit counts for undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    New,
    /// It is undone with the one before, as are the parts of a stroke.
    Continued,
}

struct State {
    draft: Draft,
    version: Version,
}

struct Edit {
    before: State,
    after: State,
}

impl Edit {
    fn bytes(&self) -> usize {
        self.before.draft.life.footprint() + self.after.draft.life.footprint()
    }

    fn is_after(&self, generation: &BigUint) -> bool {
        self.after.draft.life.generation() > generation
    }
}

#[derive(Default)]
pub(super) struct Edits {
    done: Vec<Edit>,
    undone: Vec<Edit>,
    version: Version,
    saved: Version,
    newest: Version,
}

impl Edits {
    pub(super) fn version(&self) -> Version {
        self.version
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.version != self.saved
    }

    pub(super) fn mark_saved(&mut self, version: Version) {
        self.saved = version;
    }

    pub(super) fn record(&mut self, before: Draft, after: Draft, step: Step) {
        let before = match self.done.pop_if(|_| step == Step::Continued) {
            Some(earlier) => earlier.before,
            None => State { draft: before, version: self.version },
        };
        let budget = memory_share(&after.life);
        self.take_new_version();
        self.done.push(Edit { before, after: State { draft: after, version: self.version } });
        self.undone.clear();
        self.forget_oldest(budget);
    }

    /// The last edit is kept whatever its size.
    fn forget_oldest(&mut self, budget: usize) {
        let mut bytes: usize = self.done.iter().map(Edit::bytes).sum();
        while self.done.len() > 1 && bytes > budget {
            bytes -= self.done.remove(0).bytes();
        }
    }

    pub(super) fn undo(&mut self) -> Option<Draft> {
        let edit = self.done.pop()?;
        let draft = edit.before.draft.clone();
        self.version = edit.before.version;
        self.undone.push(edit);
        Some(draft)
    }

    pub(super) fn redo(&mut self) -> Option<Draft> {
        let edit = self.undone.pop()?;
        let draft = edit.after.draft.clone();
        self.version = edit.after.version;
        self.done.push(edit);
        Some(draft)
    }

    pub(super) fn any_after(&self, generation: &BigUint) -> bool {
        self.done.iter().any(|edit| edit.is_after(generation))
    }

    pub(super) fn forget_after(&mut self, generation: &BigUint) {
        if let Some(first) = self.done.iter().position(|edit| edit.is_after(generation)) {
            self.version = self.done[first].before.version;
            self.done.truncate(first);
        }
        self.undone.clear();
    }

    /// Forgets everything, for another world.
    pub(super) fn clear(&mut self) {
        self.done.clear();
        self.undone.clear();
        self.take_new_version();
        self.saved = self.version;
    }

    fn take_new_version(&mut self) {
        self.newest.0 += 1;
        self.version = self.newest;
    }
}
