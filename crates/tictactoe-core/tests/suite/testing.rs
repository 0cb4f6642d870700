//! The generators find faults, and shrink them to what a person can read.

use std::cell::RefCell;
use std::collections::HashSet;

use crate::common::{Scanner, config, count_cases};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestError, TestRunner};
use tictactoe_core::testing::{ongoing_boards, ongoing_boards_on, rules_up_to};
use tictactoe_core::{Board, Mark, Rules};

/// The shrunk failure of a default run, for each of several seeds.
fn failures<S: Strategy>(of: S, fails: impl Fn(&S::Value) -> bool) -> [S::Value; 8] {
    std::array::from_fn(|seed| {
        let config = ProptestConfig { rng_seed: RngSeed::Fixed(seed as u64), ..config(256) };
        let verdict = |case| if fails(&case) { Err(TestCaseError::fail("")) } else { Ok(()) };
        match TestRunner::new(config).run(&of, verdict) {
            Err(TestError::Fail(_, case)) if fails(&case) => case,
            other => panic!("seed {seed}: {other:?}"),
        }
    })
}

/// Whether a bot that blocks before it wins would miss a win here.
fn misleads(board: &Board) -> bool {
    let (wins, blocks) =
        (board.winning_moves(board.turn()), board.winning_moves(board.turn().opponent()));
    !wins.is_empty() && !(blocks - wins).is_empty()
}

fn marks(board: &Board) -> usize {
    board.squares_of(Mark::X).len() + board.squares_of(Mark::O).len()
}

#[test]
fn a_bot_that_blocks_before_it_wins_is_caught_on_the_classic_board() {
    for board in failures(ongoing_boards(), misleads) {
        assert!(board.rules() == Rules::CLASSIC && marks(&board) <= 5, "{board}");
    }
}

#[test]
fn a_fault_that_needs_a_long_line_loses_its_spare_marks_rows_and_columns() {
    for board in failures(ongoing_boards(), |board| board.rules().line() == 5 && misleads(board)) {
        assert!(board.rules().squares().len() <= 100 && marks(&board) <= 9, "{board}");
    }
}

#[test]
fn given_rules_are_kept_and_the_values_beside_a_board_shrink_too() {
    let rules = Rules::sized(15, 15).unwrap();
    let cases = (ongoing_boards_on(Just(rules)), 0..100);
    for (board, number) in failures(cases, |(board, _)| misleads(board)) {
        assert!(board.rules() == rules && marks(&board) <= 9 && number == 0, "{board} {number}");
    }
}

#[test]
fn ongoing_boards_go_on_and_come_in_many_shapes() {
    let shapes = RefCell::new(HashSet::new());
    let o_started = count_cases(500, ongoing_boards(), |board| {
        assert_eq!(Scanner::of_board(&board).outcome(), None);
        shapes.borrow_mut().insert(board.rules());
        board.first() == Mark::O
    });
    assert!(shapes.into_inner().len() > 300 && (200..300).contains(&o_started));

    let finished = count_cases(500, any::<Board>(), |board| board.outcome().is_some());
    assert!((40..250).contains(&finished), "{finished}");
}

#[test]
fn a_win_a_block_and_neither_each_come_in_over_a_quarter_of_ongoing_boards() {
    let small = ongoing_boards_on(Just(Rules::CLASSIC)).boxed();
    for boards in [ongoing_boards().boxed(), small] {
        let counts = RefCell::new([0; 3]);
        count_cases(1000, boards, |board| {
            let wins = |mark| Scanner::of_board(&board).wins(mark).len();
            match (wins(board.turn()), wins(board.turn().opponent())) {
                (1.., _) => counts.borrow_mut()[0] += 1,
                (0, threats @ (0 | 1)) => counts.borrow_mut()[1 + threats] += 1,
                _ => {}
            }
            true
        });
        assert!(counts.borrow().iter().all(|&count| count > 250), "{counts:?}");
    }
}

#[test]
fn rules_reach_their_limit_and_keep_within_it() {
    for (asked, limit) in [(0, 1), (2, 2), (5, 5), (usize::MAX, 20)] {
        let at_limit = count_cases(200, rules_up_to(asked), |rules| {
            assert!(rules.width().max(rules.height()) <= limit);
            rules.width() == limit
        });
        assert!(at_limit > 0);
    }
}
