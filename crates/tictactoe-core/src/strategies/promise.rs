//! How promising each square is, by the open lines that it lies on: those without both marks.

use crate::game::{Board, Lane, MAX_SIDE};

const MAX_AREA: usize = MAX_SIDE * MAX_SIDE;

// Building a line counts for a little more than blocking one that is as far along.
const BUILDING: u64 = 3;
const BLOCKING: u64 = 2;

/// How many marks each side has on some squares.
#[derive(Clone, Copy, Default)]
struct Held {
    mine: u8,
    theirs: u8,
}

/// What the open lines through each square are worth to the side to move, by the square's index.
pub(super) fn promise(board: &Board) -> [u64; MAX_AREA] {
    let rules = board.rules();
    let mut squares = [Held::default(); MAX_AREA];
    for square in board.squares_of(board.turn()) {
        squares[rules.index(square)].mine = 1;
    }
    for square in board.squares_of(board.turn().opponent()) {
        squares[rules.index(square)].theirs = 1;
    }

    let mut promise = [0; MAX_AREA];
    for lane in rules.lanes() {
        let ended_before = running_worth(lane, &squares, rules.line());
        for place in 0..lane.len {
            // The lines through a place are those that end on it, or less than a line after it.
            let beyond = lane.len.min(place + rules.line());
            promise[lane.index(place)] += ended_before[beyond] - ended_before[place];
        }
    }
    promise
}

/// For each place of the lane, the worth of all the lines that end before it: a prefix sum.
///
/// It slides a window along the lane, so the length of a line costs nothing. With lines of three:
///
/// ```text
/// the lane, X to move      X  .  .  .  O
/// the line that ends here        12 3  8
/// those that end before    0  0  0  12 15 23
/// ```
fn running_worth(lane: Lane, squares: &[Held; MAX_AREA], line: usize) -> [u64; MAX_SIDE + 1] {
    let mut ended_before = [0; MAX_SIDE + 1];
    let mut window = Held::default();
    for place in 0..lane.len {
        let entering = squares[lane.index(place)];
        window.mine += entering.mine;
        window.theirs += entering.theirs;

        let Some(start) = (place + 1).checked_sub(line) else { continue };
        ended_before[place + 1] = ended_before[place] + worth(window);

        let leaving = squares[lane.index(start)];
        window.mine -= leaving.mine;
        window.theirs -= leaving.theirs;
    }
    ended_before
}

/// Each mark makes a line four times as urgent. One that holds both marks is worth nothing.
fn worth(line: Held) -> u64 {
    let four_to_the = |marks: u8| 1 << (2 * marks);
    match line {
        Held { mine, theirs: 0 } => BUILDING * four_to_the(mine),
        Held { mine: 0, theirs } => BLOCKING * four_to_the(theirs),
        _ => 0,
    }
}
