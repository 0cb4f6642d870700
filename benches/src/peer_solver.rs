//! The `minimax` crate at its best on this game: MTD(f), double steps, countermoves and a 64 MiB
//! table, over a bitboard whose move generator knows wins, double threats and forced blocks, and
//! tries central squares first.

use std::time::{Duration, Instant};

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe_core::{Rules, Value};

/// Each row has a spare bit, so that no line wraps. The line is always 4.
struct Shape {
    stride: usize,
    all: u64,
    squares: Vec<u8>,
}

#[derive(Clone)]
struct State {
    shape: &'static Shape,
    mine: u64,
    theirs: u64,
}

impl State {
    fn wins(&self, held: u64) -> u64 {
        let stride = self.shape.stride;
        let wins = [1, stride - 1, stride, stride + 1].iter().fold(0, |wins, step| {
            let (before, after) =
                (held << step & held << (2 * step), held >> step & held >> (2 * step));
            wins | before & (held << (3 * step) | held >> step)
                | after & (held >> (3 * step) | held << step)
        });
        wins & self.shape.all & !(self.mine | self.theirs)
    }
}

struct InARow;

impl Game for InARow {
    type S = State;
    type M = u8;

    fn generate_moves(state: &State, moves: &mut Vec<u8>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(state) {
            return Some(winner);
        }
        let taken = state.mine | state.theirs;
        match state.wins(state.theirs) {
            0 => moves.extend(state.shape.squares.iter().filter(|&s| taken >> s & 1 == 0)),
            block => moves.push(block.trailing_zeros() as u8),
        }
        None
    }

    fn apply(state: &mut State, square: u8) -> Option<State> {
        Some(State { mine: state.theirs, theirs: state.mine | 1 << square, ..*state })
    }

    /// A game is called as soon as a line cannot be stopped, so none is ever completed.
    fn get_winner(state: &State) -> Option<Winner> {
        if state.wins(state.mine) != 0 {
            Some(Winner::PlayerToMove)
        } else if state.wins(state.theirs).count_ones() > 1 {
            Some(Winner::PlayerJustMoved)
        } else {
            (state.mine | state.theirs == state.shape.all).then_some(Winner::Draw)
        }
    }

    fn zobrist_hash(state: &State) -> u64 {
        let mix = |word: u64| (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mix(mix(mix(mix(state.mine + 1)) ^ state.theirs)).rotate_left(32)
    }
}

impl Evaluator for InARow {
    type G = InARow;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

/// The value of an empty board with line 4, and the time of the search alone.
///
/// `extend` lets a forced move cost no depth, which finds a win sooner and a draw later.
pub fn solve(width: usize, height: usize, extend: bool) -> (Value, Duration) {
    let (rules, stride) = (Rules::new(width, height, 4).unwrap(), width + 1);
    let mut squares = Vec::from_iter(rules.squares());
    let off_centre = |place: usize, side| (2 * place + 1).abs_diff(side).pow(2);
    squares.sort_by_key(|s| off_centre(s.column(), width) + off_centre(s.row(), height));
    let squares: Vec<u8> = squares.iter().map(|s| (s.row() * stride + s.column()) as u8).collect();
    let depth = squares.len().next_multiple_of(2) as u8;
    let shape = Shape { stride, all: squares.iter().map(|square| 1 << square).sum(), squares };
    let state = State { shape: Box::leak(Box::new(shape)), mine: 0, theirs: 0 };

    let options = IterativeOptions::new().with_mtdf().with_double_step_increment();
    let options = options.with_countermoves().with_countermove_history();
    let options = if extend { options.with_singular_extension() } else { options };
    let mut search = IterativeSearch::new(InARow, options.with_table_byte_size(64 << 20));
    search.set_max_depth(depth);
    let start = Instant::now();
    search.choose_move(&state);
    let time = start.elapsed();
    ([Value::Loss, Value::Draw, Value::Win][(search.root_value().signum() + 1) as usize], time)
}
