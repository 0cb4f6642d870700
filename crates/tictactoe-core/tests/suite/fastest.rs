//! `Solver::fastest_win`, against a plain search of limited depth.

use std::collections::HashMap;

use crate::common::*;
use tictactoe_core::{
    Board, Budget, Cancel, Dice, Game, Mark, Outcome, Rules, Search, SolveError, Solver, Square,
    SquareSet, Strategy,
};

/// Tries every move of both sides, with a memo and nothing else. For positions of one game only.
#[derive(Default)]
struct Plain(HashMap<([SquareSet; 2], usize), bool>);

impl Plain {
    fn wins_within(&mut self, board: &Board, moves: usize) -> bool {
        if moves <= 1 {
            return moves == 1 && !board.winning_moves(board.turn()).is_empty();
        }
        let key = ([Mark::X, Mark::O].map(|mark| board.squares_of(mark)), moves);
        if let Some(&wins) = self.0.get(&key) {
            return wins;
        }
        let wins = board.legal_moves().iter().any(|square| self.wins_by(board, square, moves));
        self.0.insert(key, wins);
        wins
    }

    fn wins_by(&mut self, board: &Board, square: Square, moves: usize) -> bool {
        let next = after(board, square);
        if let Some(outcome) = next.outcome() {
            return outcome != Outcome::Draw;
        }
        next.legal_moves().iter().all(|reply| self.wins_within(&after(&next, reply), moves - 1))
    }

    fn fewest_moves(&mut self, board: &Board, within: usize) -> Option<usize> {
        (1..=within).find(|&moves| self.wins_within(board, moves))
    }
}

/// Checks all that `fastest_win` says, and returns how many moves the win takes.
fn check(board: &Board, within: usize, memory: usize) -> Option<usize> {
    let mut plain = Plain::default();
    let win = Solver::new().with_memory(memory).fastest_win(board, within).unwrap();
    let moves = plain.fewest_moves(board, within);
    assert_eq!(win.as_ref().map(|win| win.play.len()), moves.map(|n| 2 * n - 1), "{board}");
    let (win, moves) = (win?, moves?);

    let first_moves = board.legal_moves().iter().filter(|&s| plain.wins_by(board, s, moves));
    assert_eq!(win.first_moves, first_moves.collect(), "{board}");

    // Each pair of moves brings the win one nearer: the winner never dawdles, nor the loser helps.
    let mut now = board.clone();
    for (played, pair) in win.play.chunks(2).enumerate() {
        assert_eq!(plain.fewest_moves(&now, moves), Some(moves - played), "{board}");
        assert!(plain.wins_by(&now, pair[0], moves - played), "{board}");
        pair.iter().for_each(|&square| now.play(square).unwrap());
    }
    assert_eq!(now.outcome(), Some(Outcome::Win(board.turn())), "{board}");
    Some(moves)
}

#[test]
fn every_classic_position_has_the_fastest_win_of_a_plain_search() {
    let positions = all_positions(Board::new());
    let wins = positions.iter().filter_map(|board| check(board, 5, 1 << 20));
    assert_eq!(wins.max(), Some(3));
}

#[test]
fn positions_of_many_shapes_have_the_fastest_win_of_a_plain_search() {
    let mut dice = Dice::seeded(1);
    // How many had no win, a win in one, a win in two, and so on.
    let mut counts = [0; 7];
    for (width, height, line, empty_squares, within, cases) in [
        (4, 3, 3, 10, 5, 30),
        (4, 4, 3, 14, 4, 20),
        (7, 2, 3, 11, 6, 30),
        (5, 4, 4, 11, 6, 60),
        (5, 5, 4, 13, 6, 120),
        (6, 4, 4, 14, 6, 60),
        (6, 5, 4, 20, 4, 30),
        (7, 6, 5, 13, 5, 60),
        (9, 8, 4, 66, 3, 4),
        (12, 12, 5, 130, 2, 4),
        (17, 17, 4, 260, 2, 4),
    ] {
        for case in 0..cases {
            let board = quiet_position(empty(width, height, line), empty_squares, &mut dice);
            let memory = if case % 2 == 0 { 0 } else { 1 << 20 };
            counts[check(&board, within, memory).unwrap_or(0)] += 1;
        }
    }
    let enough = [100, 10, 50, 30, 10, 2];
    assert!(counts.iter().zip(enough).all(|(&count, least)| count >= least), "{counts:?}");
}

#[test]
fn search_offers_just_the_fastest_wins_when_they_are_three_moves_off() {
    assert_eq!(Search::new().candidates(&board(".XO./..XX/O.OX/..O.")), squares("b3"));

    let mut dice = Dice::seeded(2);
    let mut puzzles = 0;
    for (width, height, line, empty_squares) in
        [(4, 4, 3, 13), (5, 5, 4, 15), (6, 6, 4, 28)].repeat(45)
    {
        let board = quiet_position(empty(width, height, line), empty_squares, &mut dice);
        let mut plain = Plain::default();
        if plain.fewest_moves(&board, 3) == Some(3) {
            let fastest = board.legal_moves().iter().filter(|&s| plain.wins_by(&board, s, 3));
            assert_eq!(Search::new().candidates(&board), fastest.collect(), "{board}");
            puzzles += 1;
        }
    }
    assert!(puzzles >= 15, "{puzzles}");
}

#[test]
fn a_win_in_three_on_a_large_board_takes_few_nodes() {
    // X has two open pairs that cross at h8.
    let game = Game::parse(Rules::sized(15, 15).unwrap(), Mark::X, "f8 a1 g8 o1 h6 a15 h7 o15");
    let mut solver = Solver::new().with_budget(Budget::Nodes(10_000));
    let win = solver.fastest_win(game.unwrap().board(), usize::MAX).unwrap().unwrap();
    assert_eq!((win.first_moves, win.play.len()), (squares("h8"), 5));
}

#[test]
fn with_no_moves_allowed_there_is_no_win() {
    assert_eq!(Solver::new().fastest_win(&board("XX./OO./..."), 0), Ok(None));
}

#[test]
fn a_drawn_board_has_no_win_however_long() {
    assert_eq!(Solver::new().fastest_win(&empty(5, 4, 4), usize::MAX), Ok(None));
}

#[test]
fn it_stops_when_its_budget_ends_or_it_is_cancelled() {
    let open = empty(15, 15, 5);
    let mut solver = Solver::new().with_budget(Budget::Nodes(50_000));
    assert_eq!(solver.fastest_win(&open, 20), Err(SolveError::OutOfBudget));

    let cancel = Cancel::new();
    cancel.cancel();
    let mut solver = Solver::new().with_cancel(cancel);
    assert_eq!(solver.fastest_win(&open, 20), Err(SolveError::Cancelled));
}
