//! The solver, against a plain minimax and against values that other programs found.

use std::cell::Cell;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::common::minimax::Minimax;
use crate::common::*;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use tictactoe_core::{
    Board, Budget, Cancel, Game, Mark, Rules, Solution, SolveError, Solver, SquareSet, Value,
};

/// Checks the value and the move, and the value of every move.
fn agrees(solver: &mut Solver, minimax: &mut Minimax, board: &Board) {
    let solution = solver.solve_each(board).unwrap();
    assert_eq!(solution.value, minimax.value(board), "{board}");
    let each = board.legal_moves().iter().map(|s| (s, minimax.value(&after(board, s)).opposite()));
    assert_eq!(solution.each, each.collect(), "{board}");
    let kept = solution.best.map(|best| solution.each[&best]);
    assert_eq!(kept, board.outcome().is_none().then_some(solution.value), "{board}");

    let mut plies = |board: &Board| match minimax.score(board) {
        0 => board.legal_moves().len(),
        score => 1000 - score.unsigned_abs() as usize,
    };
    let is_small = board.rules().squares().len() <= 12;
    assert_eq!(solution.plies, is_small.then(|| plies(board)), "{board}");
    if is_small && let Some(best) = solution.best {
        assert_eq!(plies(&after(board, best)) + 1, plies(board), "{board}");
    }
}

#[test]
fn every_classic_position_has_its_minimax_value() {
    for first in [Mark::X, Mark::O] {
        let mut minimax = Minimax::default();
        let positions = all_positions(Board::with_rules(Rules::CLASSIC, first));
        assert_eq!(positions.len(), 5478);
        for board in positions {
            agrees(&mut Solver::new(), &mut minimax, &board);
        }
    }
}

/// A game that avoids making or leaving a threat, so that its end is still open, with up to ten
/// squares empty.
fn quiet_endings() -> impl Strategy<Value = Board> {
    (rules_up_to(6), any::<bool>(), any::<u64>(), 5..=10_usize).prop_map(
        |(rules, x_first, seed, left)| {
            let board = Board::with_rules(rules, if x_first { Mark::X } else { Mark::O });
            quiet_position(board, left, &mut tictactoe_core::Dice::seeded(seed))
        },
    )
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn endings_of_many_shapes_have_their_minimax_value(board in quiet_endings(), memory in 0..20_000_usize) {
        agrees(&mut Solver::new().with_memory(memory), &mut Minimax::default(), &board);
    }
}

/// Too deep for minimax, but a value has to be the best of its moves' values.
#[test]
fn a_value_follows_from_the_values_after_it() {
    let solve = |board: &Board| Solver::new().with_budget(Budget::Nodes(3000)).solve(board).ok();
    let (best_moves, other_moves) = (Cell::new(0), Cell::new(0));
    let outcome = TestRunner::new(config(300)).run(&games_on(rules_up_to(12)), |game| {
        let Some(solution) = solve(game.board()) else { return Ok(()) };
        for square in game.board().legal_moves().iter().step_by(7).chain(solution.best) {
            let Some(reply) = solve(&after(game.board(), square)) else { continue };
            if Some(square) == solution.best {
                prop_assert_eq!(reply.value.opposite(), solution.value);
                best_moves.update(|count| count + 1);
            } else {
                prop_assert!(reply.value.opposite() <= solution.value);
                other_moves.update(|count| count + 1);
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(best_moves.get() > 150 && other_moves.get() > 300, "{best_moves:?} {other_moves:?}");
}

#[test]
fn classic_positions_have_their_recorded_plies() {
    let rows = Vec::from_iter(rows(include_str!("../fixtures/3x3.tsv")));
    assert_eq!(rows.len(), 5478);
    for row in rows {
        let plies = Solver::new().solve(&board(row[0])).unwrap().plies;
        assert_eq!(plies, Some(row[3].parse().unwrap_or(0)), "{}", row[0]);
    }
}

#[test]
fn recorded_positions_have_their_values_and_best_moves() {
    let classic = rows(include_str!("../fixtures/3x3.tsv")).filter(|row| row[1] == "ongoing");
    let classic = classic.map(|row| (board(row[0]), row[2], row[4]));
    let larger = rows(include_str!("../fixtures/positions.tsv")).map(|row| {
        (board(&format!("{} line={} first={}", row[0], row[1], row[2])), row[3], row[4])
    });
    let positions = Vec::from_iter(classic.chain(larger));
    assert_eq!(positions.len(), 4520 + 300);
    for (board, value, best) in positions {
        let solution = Solver::new().solve_each(&board).unwrap();
        assert_eq!(solution.value.to_string(), value, "{board}");
        let keeping = solution.each.iter().filter(|&(_, &value)| value == solution.value);
        assert_eq!(
            keeping.map(|(&square, _)| square).collect::<SquareSet>(),
            squares(best),
            "{board}"
        );
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    let wins = [(4, 3, 3), (4, 4, 3), (6, 5, 4), (6, 6, 4), (20, 20, 3), (12, 12, 4)];
    let draws =
        [(4, 4, 4), (5, 4, 4), (5, 5, 4), (6, 4, 4), (7, 4, 4), (6, 6, 5), (7, 6, 5), (7, 7, 5)];
    for (boards, value) in [(&wins[..], Value::Win), (&draws, Value::Draw)] {
        for &(width, height, line) in boards {
            let solution = Solver::new().solve(&empty(width, height, line)).unwrap();
            assert_eq!(solution.value, value, "{width},{height},{line}");
            assert!(solution.each.is_empty());
        }
    }
}

#[test]
fn a_short_win_is_found_on_a_board_too_large_to_exhaust() {
    // X has two open pairs that cross at h8.
    let game = Game::parse(Rules::sized(15, 15).unwrap(), Mark::X, "f8 a1 g8 o1 h6 a15 h7 o15");
    let solution = Solver::new().with_budget(Budget::Nodes(1_000_000)).solve(game.unwrap().board());
    assert_eq!(solution.unwrap().value, Value::Win);
}

#[test]
fn out_of_budget_it_says_so() {
    for budget in
        [Budget::Nodes(0), Budget::Nodes(100_000), Budget::Time(Duration::from_millis(20))]
    {
        for threads in [1, 2] {
            let mut solver = Solver::new().with_budget(budget).with_threads(threads);
            assert_eq!(solver.solve(&empty(15, 15, 5)), Err(SolveError::OutOfBudget));
        }
    }
    assert!(Solver::new().with_budget(Budget::Time(Duration::MAX)).solve(&Board::new()).is_ok());

    let partial =
        Solver::new().with_budget(Budget::Nodes(5000)).solve_each(&empty(6, 5, 4)).unwrap();
    assert!((1..30).contains(&partial.each.len()));
}

const _: fn() = || {
    fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<(Board, Solver, tictactoe_core::Search, Cancel)>();
};

#[test]
fn another_thread_can_watch_and_cancel_it() {
    for threads in [1, 3] {
        let (cancel, (sender, progress)) = (Cancel::new(), mpsc::channel());
        let mut solver = Solver::new()
            .with_threads(threads)
            .with_cancel(cancel.clone())
            .with_progress(move |progress| _ = sender.send(progress.nodes));
        let solving = thread::spawn(move || solver.solve(&empty(15, 15, 5)));
        let nodes = Vec::from_iter(progress.iter().take(8));
        assert!(nodes.len() == 8 && nodes.is_sorted_by(|a, b| a < b), "{nodes:?}");
        cancel.cancel();
        assert_eq!(solving.join().unwrap(), Err(SolveError::Cancelled));
    }
}

/// What it reports, and finds, on a board that takes about a million nodes.
fn watch(solver: Solver) -> (Vec<u64>, Result<Solution, SolveError>) {
    let (sender, progress) = mpsc::channel();
    let mut solver = solver.with_progress(move |progress| _ = sender.send(progress.nodes));
    let solution = solver.solve_each(&empty(8, 4, 4));
    (progress.try_iter().collect(), solution)
}

#[test]
fn one_thread_repeats_exactly() {
    let run = || watch(Solver::new().with_budget(Budget::Nodes(100_000)).with_memory(50_000));
    assert!(run().0.len() > 4);
    assert_eq!(run(), run());
}

#[test]
fn any_number_of_threads_share_one_budget() {
    for threads in [0, 2, usize::MAX] {
        let (nodes, solution) =
            watch(Solver::new().with_budget(Budget::Nodes(100_000)).with_threads(threads));
        assert_eq!(solution, Err(SolveError::OutOfBudget));
        assert!((80_000..105_000).contains(nodes.last().unwrap()), "{nodes:?}");
    }
}

#[test]
fn the_deepest_search_fits_the_documented_stack() {
    // With so long a line, the search goes hundreds of moves deep.
    let solve = || Solver::new().with_budget(Budget::Nodes(1_000_000)).solve(&empty(20, 20, 8));
    let solving = thread::Builder::new().stack_size(512 << 10).spawn(solve).unwrap();
    assert_eq!(solving.join().unwrap(), Err(SolveError::OutOfBudget));
}

#[test]
fn the_table_keeps_to_its_memory() {
    let mut solver = Solver::new().with_budget(Budget::Nodes(300_000)).with_memory(1 << 20);
    let most = allocation_counter::measure(|| _ = solver.solve(&empty(8, 4, 4))).bytes_max;
    assert!((900_000..1 << 20).contains(&most), "{most}");
}

#[test]
fn a_short_win_at_the_edge_is_not_crowded_out_by_the_empty_centre() {
    let game = Game::parse(Rules::new(15, 5, 4).unwrap(), Mark::X, "n3 e4 c4 b5 m3").unwrap();
    let solution = Solver::new().with_budget(Budget::Nodes(20_000)).solve(game.board());
    assert_eq!(solution.unwrap().value, Value::Loss);
}

#[test]
fn a_long_run_of_threats_is_proved_by_the_moves_that_alpha_beta_proposes() {
    // Without them, three million nodes are not enough.
    let game = Game::parse(Rules::new(19, 10, 5).unwrap(), Mark::X, "c6 c5 d6 c8 e6 e8 f5 j3 p5");
    let mut solver = Solver::new().with_budget(Budget::Nodes(500_000));
    assert_eq!(solver.solve(game.unwrap().board()).unwrap().value, Value::Loss);
}

#[test]
fn on_a_large_board_the_full_search_takes_the_lead_where_pairings_are_near() {
    // With the share that it starts on, this takes several times as many nodes.
    let solution = Solver::new().with_budget(Budget::Nodes(80_000)).solve(&empty(9, 9, 6));
    assert_eq!(solution.unwrap().value, Value::Draw);
}
