//! Tests a strategy of one's own on boards of every shape. It needs the feature `proptest`.
//!
//! Run it with `cargo test -p tictactoe-examples --example property`. Then swap the first two rules
//! of `neighbourly`, and it fails with a 3×3 board on which a win is missed.

use tictactoe_core::{Board, Square, SquareSet};

/// Wins, blocks, or plays beside one of its own marks.
pub fn neighbourly(board: &Board) -> SquareSet {
    let (me, legal) = (board.turn(), board.legal_moves());
    let touch =
        |a: Square, b: Square| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row())) == 1;
    let is_beside = |&square: &Square| board.squares_of(me).iter().any(|mine| touch(mine, square));
    board
        .winning_moves(me)
        .or_else(|| board.winning_moves(me.opponent()))
        .or_else(|| legal.iter().filter(is_beside).collect())
        .or_else(|| legal)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use tictactoe_core::testing::ongoing_boards;

    use super::neighbourly;

    proptest! {
        // Leave this out to try new boards in every run.
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..Default::default() })]

        #[test]
        fn it_always_has_a_move_and_only_legal_ones(board in ongoing_boards()) {
            let candidates = neighbourly(&board);
            prop_assert!(!candidates.is_empty() && (candidates - board.legal_moves()).is_empty());
        }

        #[test]
        fn it_never_misses_a_win(board in ongoing_boards()) {
            let wins = board.winning_moves(board.turn());
            // If the boards with a win were too few, this would fail the test.
            prop_assume!(!wins.is_empty());
            prop_assert_eq!(neighbourly(&board), wins);
        }
    }
}
