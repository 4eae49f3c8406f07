//! Collects runs at coordinates of any size.

use std::collections::BTreeMap;

use life_core::{BigInt, Pattern, PatternBuilder, text};

use crate::error::{Fault, Parsed};

/// A builder takes 64-bit coordinates, so far cells go to one builder for each square this many
/// bits wide.
const REGION_BITS: u32 = 62;
const MAX_REGIONS: usize = 256;

#[derive(Default)]
pub(crate) struct Scatter {
    near: PatternBuilder,
    /// By the corner of their region.
    far: BTreeMap<(BigInt, BigInt), PatternBuilder>,
}

impl Scatter {
    pub(crate) fn add<'a>(&mut self, x: &BigInt, y: &BigInt, length: u64, at: &'a str) -> Parsed<'a, ()> {
        if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
            self.near.add_run(x, y, length);
            return Ok(());
        }
        let corner = |at: &BigInt| -> BigInt { at >> REGION_BITS << REGION_BITS };
        let within = |at: &BigInt| i64::try_from(at - corner(at)).unwrap_or_default();
        let region = self.far.entry((corner(x), corner(y))).or_default();
        region.add_run(within(x), within(y), length);
        if self.far.len() > MAX_REGIONS {
            let cause = text!(
                "the cells are too widely scattered for this format: use macrocell (.mc)",
                "les cellules sont trop dispersées pour ce format : utilisez macrocell (.mc)"
            );
            return Err(Fault::new(at, cause));
        }
        Ok(())
    }

    pub(crate) fn build(self) -> Pattern {
        let mut all = self.near.build();
        for ((x, y), region) in self.far {
            all = all.union(&region.build().translated(x, y));
        }
        all
    }
}
