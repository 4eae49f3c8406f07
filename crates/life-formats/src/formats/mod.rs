//! A module for each format. Each knows `Document`, and none knows another.

pub(crate) mod apgcode;
pub(crate) mod dblife;
pub(crate) mod learner;
pub(crate) mod life105;
pub(crate) mod life106;
pub(crate) mod macrocell;
pub(crate) mod mcell;
pub(crate) mod pbm;
pub(crate) mod plaintext;
pub(crate) mod rle;
