//! Plays a game from code: one move by hand, and the rest by two strategies.

use tictactoe_core::{Board, Dice, Heuristic, Mark, Strategy, WinBlock};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board = Board::new();
    let mut dice = Dice::seeded(7);
    board.play("a1".parse()?)?;

    while let Some(square) = match board.turn() {
        Mark::X => Heuristic.choose(&board, &mut dice),
        Mark::O => WinBlock.choose(&board, &mut dice),
    } {
        print!("{} plays {square}: ", board.turn());
        board.play(square)?;
        println!("{board}");
    }
    if let Some(outcome) = board.outcome() {
        println!("{outcome}");
    }
    Ok(())
}
