//! `WinBlock` never misses an immediate win or block, as judged by a plain line scanner.

use std::cell::Cell;

use crate::common::{Scanner, all_positions, config};
use proptest::test_runner::TestRunner;
use tictactoe_core::testing::ongoing_boards;
use tictactoe_core::{Board, Mark, Rules, Strategy, WinBlock};

/// Checks the candidates, and tells whether a win and a block were on offer.
fn check(board: &Board, scanner: &Scanner) -> (bool, bool) {
    let wins = scanner.wins(board.turn());
    let blocks = scanner.wins(board.turn().opponent());
    let right = [wins, blocks].into_iter().find(|set| !set.is_empty()).unwrap_or(scanner.legal());
    assert_eq!(WinBlock.candidates(board), right, "on {board}");
    (!wins.is_empty(), !blocks.is_empty())
}

#[test]
fn every_candidate_wins_or_else_blocks_on_boards_of_any_shape() {
    const CASES: u32 = 3000;
    let seen: [[Cell<u32>; 2]; 2] = Default::default();
    let outcome = TestRunner::new(config(CASES)).run(&ongoing_boards(), |board| {
        let (win, block) = check(&board, &Scanner::of_board(&board));
        seen[usize::from(win)][usize::from(block)].update(|count| count + 1);
        Ok(())
    });
    outcome.unwrap();

    // The property would hold trivially on quiet positions, so the others have to be common.
    let [[_, only_block], [only_win, both]] = seen.map(|row| row.map(Cell::into_inner));
    assert!(only_block > CASES / 4 && both.min(only_win) > CASES / 20);
}

#[test]
fn every_candidate_wins_or_else_blocks_in_every_classic_position() {
    for first in [Mark::X, Mark::O] {
        let positions = all_positions(Board::with_rules(Rules::CLASSIC, first));
        assert_eq!(positions.len(), 5478);
        for board in positions {
            check(&board, &Scanner::of_board(&board));
        }
    }
}
