//! Writes a strategy, measures it against another, and audits it in a test.

use tictactoe_core::{Board, Heuristic, Mark, Rules, Square, SquareSet, Strategy, WinBlock, odds};

/// Wins, blocks or forks. Otherwise it takes the centre, or keeps clear of the opponent's forks.
struct Forks;

impl Strategy for Forks {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        let me = board.turn();
        let safe = || moves_where(board, |next| !allows_fork(next));
        board
            .winning_moves(me)
            .or_else(|| board.winning_moves(me.opponent()))
            .or_else(|| moves_where(board, is_fork))
            .or_else(|| (safe() & Heuristic.candidates(board)).or_else(safe))
            .or_else(|| board.legal_moves())
    }
}

/// The moves that lead to a position that passes `test`.
fn moves_where(board: &Board, test: impl Fn(&Board) -> bool) -> SquareSet {
    let passes = |&square: &Square| board.after(square).is_ok_and(|next| test(&next));
    board.legal_moves().iter().filter(passes).collect()
}

/// Whether the last move made two threats, and left none to the side to move.
fn is_fork(board: &Board) -> bool {
    let turn = board.turn();
    board.winning_moves(turn.opponent()).len() > 1 && board.winning_moves(turn).is_empty()
}

fn allows_fork(board: &Board) -> bool {
    !moves_where(board, is_fork).is_empty()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let odds = odds(&mut Forks, &mut WinBlock, Rules::CLASSIC, Mark::X)?;
    let (wins, losses) = (100.0 * odds.x_wins, 100.0 * odds.o_wins);
    println!("As X against WinBlock, Forks wins {wins:.1}% and loses {losses:.1}%.");
    Ok(())
}

#[test]
fn forks_cannot_be_beaten() {
    use tictactoe_core::{Verdict, audit};

    audit(&mut Forks, Rules::CLASSIC, Mark::X).unwrap().require(Verdict::Unbeatable).unwrap();
}
