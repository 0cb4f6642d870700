//! Makes puzzles with one solution: positions from casual games that just one move wins in three.

use tictactoe_core::{Board, Dice, Mark, Rules, Solver, Strategy, WinBlock};

const PUZZLES: usize = 3;
const WIN_IN: usize = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::new(6, 6, 4)?;
    let mut dice = Dice::seeded(7);
    let mut solver = Solver::new();
    let mut made = 0;

    while made < PUZZLES {
        let mut board = Board::with_rules(rules, Mark::X);
        while let Some(square) = WinBlock.choose(&board, &mut dice) {
            board.play(square)?;
            let Some(win) = solver.fastest_win(&board, WIN_IN)? else { continue };

            // The play has the loser's replies too.
            let own_moves = win.play.len().div_ceil(2);
            if own_moves == WIN_IN && win.first_moves.len() == 1 {
                let solution = Vec::from_iter(win.play.iter().map(|square| square.to_string()));
                println!("{board}");
                println!("{} wins in {WIN_IN}: {}\n", board.turn(), solution.join(" "));
                made += 1;
                // The next puzzle of this game would be much the same.
                break;
            }
        }
    }
    Ok(())
}
