//! A bot that learns by playing itself, until the audit calls it unbeatable.

use std::collections::HashMap;
use std::error::Error;

use tictactoe_core::{
    Board, Dice, Fallible, Mark, Outcome, Rules, SquareSet, Strategy, Verdict, audit,
};

/// What each position is worth to the side that just moved: 1 for a win, -1 for a loss.
/// Mirror images share an entry, so what it learns in one corner it knows in all four.
#[derive(Default)]
struct Learner(HashMap<Board, i8>);

impl Learner {
    fn worth(&self, board: &Board) -> i8 {
        match board.outcome() {
            Some(Outcome::Win(_)) => 1,
            _ => self.0.get(&board.canonical().0).copied().unwrap_or(0),
        }
    }

    /// The worth of the best move, or `None` once the game is over.
    fn best(&self, board: &Board) -> Option<i8> {
        let nexts = board.legal_moves().iter().flat_map(|square| board.after(square));
        nexts.map(|next| self.worth(&next)).max()
    }

    fn play_itself(&mut self, dice: &mut Dice) -> Result<(), Box<dyn Error>> {
        let mut board = Board::new();
        // The slips lead it to positions that it would otherwise never see.
        while let Some(square) = Fallible::new(&mut *self, 0.5).choose(&board, dice) {
            board.play(square)?;
            if let Some(reply) = self.best(&board) {
                self.0.insert(board.canonical().0, -reply);
            }
        }
        Ok(())
    }
}

impl Strategy for Learner {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        let best = self.best(board);
        let worth = |square| board.after(square).ok().map(|next| self.worth(&next));
        board.legal_moves().iter().filter(|&square| worth(square) == best).collect()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut learner, mut dice) = (Learner::default(), Dice::seeded(7));
    for games in (500..=20_000).step_by(500) {
        (0..500).try_for_each(|_| learner.play_itself(&mut dice))?;
        let report = audit(&mut learner, Rules::CLASSIC, Mark::X)?;
        println!("{games} games, {} positions seen: {}", learner.0.len(), report.verdict);
        if report.verdict >= Verdict::Unbeatable {
            return Ok(());
        }
    }
    Err("it can still be beaten".into())
}
