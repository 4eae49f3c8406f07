//! What an engine sees of a rule that one bit plane and a kernel cannot run.

use super::sheet::Sheet;
use crate::engine::kernel::Kernel;
use crate::pace::Work;

pub(crate) trait Stepper: Send + Sync {
    /// Advances a sheet that has all its planes. Each generation spoils [`Traits::range`] more cells
    /// along every edge.
    fn advance(&self, sheet: &mut Sheet, generations: usize);

    fn traits(&self) -> Traits;

    /// Those of the even and of the odd generations, if the rule is only two kernels that take turns.
    fn alternating_kernels(&self) -> Option<[&Kernel; 2]> {
        None
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Traits {
    pub(crate) planes: usize,
    /// How far a change travels in one generation.
    pub(crate) range: usize,
    /// Whether it reads [`Sheet::is_corner_odd`].
    pub(crate) is_triangular: bool,
    /// An estimate of how many times dearer a cell is than under B3/S23.
    pub(crate) cost: Work,
}

impl Traits {
    /// Those of B3/S23.
    pub(crate) const PLAIN: Traits = Traits { planes: 1, range: 1, is_triangular: false, cost: 1.0 };
}
