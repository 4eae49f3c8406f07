//! Fits a pattern onto a grid.

use super::{Pattern, PatternBuilder, StatePattern};
use crate::Topology;
use crate::error::Result;

impl Pattern {
    /// The pattern with every cell brought across the joined edges. Fails if one lies past a dead
    /// edge, or if the pattern is larger than the grid.
    pub(crate) fn wrapped(&self, topology: Topology) -> Result<Pattern> {
        let Some(bounds) = self.bounds() else { return Ok(Pattern::new()) };
        let frame = topology.frame(bounds.clone());
        if bounds.x >= frame.x
            && bounds.y >= frame.y
            && bounds.right() <= frame.right()
            && bounds.bottom() <= frame.bottom()
        {
            return Ok(self.clone());
        }
        topology.check_size(&bounds)?;
        let inside = self.cropped(&frame);
        let mut wrapped = PatternBuilder::new();
        for (x, y) in self.difference(&inside).cells()? {
            let (x, y) = topology.resolve(x, y).ok_or_else(|| topology.outside(x, y))?;
            wrapped.add_run(x, y, 1);
        }
        Ok(inside.union(&wrapped.build()))
    }
}

impl StatePattern {
    /// Like [`Pattern::wrapped`].
    pub(crate) fn wrapped(&self, topology: Topology) -> Result<StatePattern> {
        let Some(bounds) = self.bounds() else { return Ok(StatePattern::new()) };
        if self.plane_count() == 1 {
            return Ok(self.occupied_cells().wrapped(topology)?.into());
        }
        if topology.frame(bounds.clone()).union(&bounds) == topology.frame(bounds.clone()) {
            return Ok(self.clone());
        }
        topology.check_size(&bounds)?;
        // Across a twisted edge two cells may land on one, and their bits must not be mixed.
        self.counts().into_keys().try_fold(StatePattern::new(), |wrapped, state| {
            Ok(wrapped.overlaid(&StatePattern::filled(&self.cells_in(state).wrapped(topology)?, state)))
        })
    }
}
