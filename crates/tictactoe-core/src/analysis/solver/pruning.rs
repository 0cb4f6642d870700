//! The rules that spare the search a move or a whole position. Each opens with the argument that
//! makes it sound.

pub(super) mod dominance;
pub(super) mod pairing;
pub(super) mod potential;
pub(super) mod symmetry;
pub(super) mod vcf;
