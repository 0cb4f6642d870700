//! A wrong zone seldom changes a value on a board that minimax can check. So these tests hold each
//! proof to all that it promises, in games with random sets of squares for lines.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::analysis::solver::line::Line;
use crate::analysis::solver::numbering::Numbering;
use crate::analysis::{Budget, Cancel};
use crate::game::{Board, SquareSet};

const SQUARES: usize = 12;

/// The squares that each role holds.
type Held = [u64; 2];

/// Minimax with a memo and nothing else.
struct Plain {
    lines: [Vec<u64>; 2],
    memo: HashMap<(Held, usize), Role>,
}

impl Plain {
    fn winner(&mut self, held: Held, turn: Role) -> Role {
        let has_line = |role: Role| {
            self.lines[role as usize].iter().any(|line| line & !held[role as usize] == 0)
        };
        let free = Bits([((1 << SQUARES) - 1) & !(held[0] | held[1])]);
        if has_line(Role::Attacker) {
            return Role::Attacker;
        } else if has_line(Role::Defender) || free.is_empty() {
            return Role::Defender;
        } else if let Some(&winner) = self.memo.get(&(held, turn as usize)) {
            return winner;
        }
        let wins = free
            .iter()
            .any(|s| self.winner(give(held, turn, Bits::of(s)), turn.opponent()) == turn);
        let winner = if wins { turn } else { turn.opponent() };
        *self.memo.entry((held, turn as usize)).or_insert(winner)
    }
}

fn give(mut held: Held, role: Role, squares: Bits<1>) -> Held {
    held[role as usize] |= squares.0[0];
    held
}

/// About `count` lines, with the symmetries of `board`.
fn random_lines(board: &Board, count: usize, random: &mut impl RngExt) -> Vec<Line<1>> {
    let (numbering, mut lines) = (Numbering::of(board), Vec::new());
    while lines.len() < count {
        let len = [2, 3, 3, 3, 3, 4, 4, 4][random.random_range(0..8)];
        let mut squares = SquareSet::new();
        while squares.len() < len {
            squares.insert(numbering.squares[random.random_range(0..SQUARES)]);
        }
        for symmetry in board.rules().symmetries().take(1).chain(board.symmetries()) {
            let needs = squares.iter().flat_map(|s| numbering.number(symmetry.apply(s))).collect();
            lines.push(Line::needing(needs));
        }
    }
    lines
}

fn proofs_keep_their_promises(games: u64) {
    // Each has twelve empty squares. The first has three symmetries, the next one, the last none.
    let boards = ["..../..../....", "...X.../...O...", "XO...../......."];
    let boards: [Board; 3] = boards.map(|text| text.parse().unwrap());
    let mut zones = [0; 2];
    for seed in 0..games {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let board = &boards[seed as usize % 3];
        let lines = [random.random_range(5..16), random.random_range(0..7)]
            .map(|count| random_lines(board, count, random));
        let turn = [Role::Attacker, Role::Defender][seed as usize % 2];
        let [mine, theirs] = [turn, turn.opponent()].map(|role| lines[role as usize].clone());
        let root = Position::root(mine, theirs, turn);

        let needs = |lines: &Vec<Line<1>>| lines.iter().map(|line| line.needs.0[0]).collect();
        let mut plain = Plain { lines: lines.each_ref().map(needs), memo: HashMap::new() };
        let prover = Prover::new(Symmetries::of(board, &Numbering::of(board)), 1 << 20, 1);
        for position in (0..SQUARES).map(|square| root.after(square)).chain([root.clone()]) {
            if let Some(winner) = check(&position, &prover, &mut plain, seed) {
                zones[winner as usize] += 1;
            }
        }
    }
    assert!(zones.iter().all(|&count| count > games / 2), "{zones:?}");
}

/// Checks the winner, the move and the zone. Returns the winner if the zone gave much away.
fn check(position: &Position<1>, prover: &Prover<1>, plain: &mut Plain, seed: u64) -> Option<Role> {
    let Position { mine, theirs, turn, their_moves, .. } = position;
    let cancel = Cancel::new();
    let meter = &mut Meter::new(Budget::Unlimited, &cancel, None);
    // The searches for threats leave their own entries in the table.
    let reaches = [Reach::Threats(1), Reach::Threats(4), Reach::Full];
    let [.., proof] = reaches.map(|reach| prover.prove(position, reach, meter).unwrap());

    let winner = proof.winner(*turn);
    let outside = Bits([(1 << SQUARES) - 1]) - proof.zone - *their_moves;
    let harmless = outside - line::squares(if *turn == Role::Defender { mine } else { theirs });
    let gifts = match winner {
        Role::Attacker => outside.iter().map(|square| harmless | Bits::of(square)).collect(),
        Role::Defender => vec![outside],
    };
    for gift in gifts.into_iter().chain([Bits::NONE]) {
        let held = give(give([0; 2], turn.opponent(), *their_moves), winner.opponent(), gift);
        let found = match proof.square {
            Some(square) => {
                plain.winner(give(held, *turn, Bits::of(square.into())), turn.opponent())
            }
            None => plain.winner(held, *turn),
        };
        assert_eq!(found, winner, "seed {seed}, after {their_moves:?}, given {gift:?}");
    }
    (outside != harmless).then_some(winner)
}

#[test]
fn a_proof_holds_whatever_its_zone_gives_away() {
    proofs_keep_their_promises(150);
}

#[test]
#[ignore = "takes minutes"]
fn a_proof_holds_whatever_its_zone_gives_away_in_a_long_run() {
    proofs_keep_their_promises(6000);
}
