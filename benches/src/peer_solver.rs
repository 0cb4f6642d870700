//! The `minimax` crate at its best on this game: MTD(f), double steps and a 64 MiB table, over a
//! bitboard whose move generator knows wins and forced blocks and tries central squares first.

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
    is_won: bool,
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
    /// A square, and whether it wins.
    type M = (u8, bool);

    fn generate_moves(state: &State, moves: &mut Vec<Self::M>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(state) {
            return Some(winner);
        }
        let wins = state.wins(state.mine);
        let forced = if wins != 0 { wins } else { state.wins(state.theirs) };
        if forced != 0 {
            moves.push((forced.trailing_zeros() as u8, wins != 0));
        } else {
            let taken = state.mine | state.theirs;
            moves.extend(
                state.shape.squares.iter().filter(|&s| taken >> s & 1 == 0).map(|&s| (s, false)),
            );
        }
        None
    }

    fn apply(state: &mut State, (square, is_won): Self::M) -> Option<State> {
        Some(State { mine: state.theirs, theirs: state.mine | 1 << square, is_won, ..*state })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        let is_full = state.mine | state.theirs == state.shape.all;
        if state.is_won { Some(Winner::PlayerJustMoved) } else { is_full.then_some(Winner::Draw) }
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
pub fn solve(width: usize, height: usize) -> (Value, Duration) {
    let (rules, stride) = (Rules::new(width, height, 4).unwrap(), width + 1);
    let mut squares = Vec::from_iter(rules.squares());
    squares.sort_by_key(|&square| rules.lines().filter(|line| !line.contains(square)).count());
    let squares: Vec<u8> = squares.iter().map(|s| (s.row() * stride + s.column()) as u8).collect();
    let depth = squares.len().next_multiple_of(2) as u8;
    let shape = Shape { stride, all: squares.iter().map(|square| 1 << square).sum(), squares };
    let state = State { shape: Box::leak(Box::new(shape)), mine: 0, theirs: 0, is_won: false };

    let options = IterativeOptions::new().with_mtdf().with_double_step_increment();
    let mut search = IterativeSearch::new(InARow, options.with_table_byte_size(64 << 20));
    search.set_max_depth(depth);
    let start = Instant::now();
    search.choose_move(&state);
    let time = start.elapsed();
    ([Value::Loss, Value::Draw, Value::Win][(search.root_value().signum() + 1) as usize], time)
}
