//! One half of a proof: that the hero wins, or holds, whatever the rival does.
//!
//! Each step returns its zone. A hero that holds would do so even if the rival were given every
//! empty square outside the zone. The zone of a win is never used.

use std::io::Read;

use crate::Result;
use crate::board::Board;
use crate::position::{ALL, Position, Squares, Turn, each, is_within};
use crate::reader::{END, Reader, square};

// A byte below these is a square.
const REPLIES: u8 = 128;
const RUN: u8 = 129;
const DOMINATED: u8 = 130;
const PAIRING: u8 = 131;
const SEEN: u8 = 132;
const MIRROR: u8 = 133;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Win,
    /// Win or draw.
    Hold,
}

pub struct Half<'a, R> {
    board: &'a Board,
    aim: Aim,
    reader: &'a mut Reader<R>,
    /// For each list of replies that has been checked: the hero's marks, the rival's, and the zone.
    lists: Vec<[Squares; 3]>,
}

impl<'a, R: Read> Half<'a, R> {
    pub fn new(board: &'a Board, aim: Aim, reader: &'a mut Reader<R>) -> Self {
        Half { board, aim, reader, lists: Vec::new() }
    }

    /// What is plain or forced takes no bytes.
    pub fn check(&mut self, position: &Position) -> Result<Squares> {
        let Position { hero, rival, turn } = position;
        let (threats, dangers) = (hero.wins(), rival.wins());
        match (self.aim, turn) {
            (Aim::Win, _) if hero.lines.is_empty() => Err("the winner has no open line".into()),
            (Aim::Hold, _) if rival.lines.is_empty() => Ok(0),
            (_, Turn::Hero) if threats != 0 => Ok(ALL),
            (_, Turn::Hero) if dangers != 0 => self.play(position, 1 << dangers.trailing_zeros()),
            (_, Turn::Rival) if dangers != 0 => Err("the other side completes a line".into()),
            (_, Turn::Rival) if threats.count_ones() > 1 => Ok(ALL),
            (_, Turn::Rival) if threats != 0 => {
                // The block is forced only while no gift lets the rival win at once.
                let zone = self.play(position, threats)?;
                let near = rival.lines.iter().filter(|&line| (line & zone).count_ones() < 2);
                Ok(near.fold(zone, |zone, line| zone | line))
            }
            _ => match self.reader.byte()? {
                MIRROR => self.mirror(position),
                byte => self.step(byte, position),
            },
        }
    }

    fn step(&mut self, byte: u8, position: &Position) -> Result<Squares> {
        match (byte, position.turn, self.aim) {
            (PAIRING, _, Aim::Hold) => self.pairing(position),
            (REPLIES, Turn::Rival, _) => self.replies(position),
            (SEEN, Turn::Rival, _) => self.seen(position),
            (_, Turn::Rival, _) => Err(format!("{byte} is not a step that fits here").into()),
            (_, Turn::Hero, _) => {
                self.play(position, square(byte, self.board.empty_squares(position))?)
            }
        }
    }

    fn play(&mut self, position: &Position, square: Squares) -> Result<Squares> {
        Ok(self.check(&position.after(square))? | square)
    }

    /// Each of the rival's moves has to be answered. One on no open line is no better than the rest.
    fn replies(&mut self, position: &Position) -> Result<Squares> {
        let empty = self.board.empty_squares(position);
        let live = position.lines().fold(0, |live, line| live | line);
        let (mut open, mut zone) = (live, 0);
        loop {
            match self.reader.byte()? {
                END if open == 0 => break,
                END => return Err("a list of replies leaves a move out".into()),
                RUN => {
                    let run = self.reader.squares(empty)?;
                    let loses =
                        |&reply: &Squares| wins_by_fours(position.after(reply), reply, &run);
                    for reply in each(open).filter(loses) {
                        open &= !reply;
                    }
                    zone = ALL;
                }
                DOMINATED => {
                    let worse = square(self.reader.byte()?, empty)?;
                    let better = square(self.reader.byte()?, empty)?;
                    let lacks_better = |line| line & worse != 0 && line & better == 0;
                    if open & better != 0 || position.lines().any(lacks_better) {
                        return Err("a square is not dominated by one that is answered".into());
                    }
                    open &= !worse;
                    zone |= better;
                }
                byte => {
                    let reply = square(byte, empty)?;
                    let its_zone = self.check(&position.after(reply))?;
                    open &= !reply;
                    // The hero holds with the rival on every square outside that zone as well, so
                    // those replies are answered too.
                    if self.aim == Aim::Hold {
                        open &= its_zone;
                    }
                    zone |= its_zone;
                }
            }
        }
        self.lists.try_reserve(1).or(Err("there is not enough memory for this proof"))?;
        self.lists.push([position.hero.marks, position.rival.marks, zone]);
        Ok(zone)
    }

    /// The hero answers a move in a pair with its partner. On its own turn it has one block first.
    fn pairing(&mut self, position: &Position) -> Result<Squares> {
        let squares = self.reader.squares(self.board.empty_squares(position))?;
        let (block, paired) = match (position.turn, squares.split_first()) {
            (Turn::Hero, Some((&block, paired))) => (block, paired),
            _ => (0, squares.as_slice()),
        };
        let has_pair = |line| paired.chunks_exact(2).any(|pair| is_within(pair[0] | pair[1], line));
        if !position.rival.lines.iter().all(|&line| line & block != 0 || has_pair(line)) {
            return Err("a pairing misses a line".into());
        }
        Ok(squares.iter().sum())
    }

    /// An earlier list serves any position that is at least as good for the hero.
    fn seen(&mut self, now: &Position) -> Result<Squares> {
        let mut number = [0; 4];
        for byte in &mut number {
            *byte = self.reader.byte()?;
        }
        let list = self.lists.get(u32::from_le_bytes(number) as usize);
        let &[hero, rival, zone] = list.ok_or("there is no earlier list with that number")?;
        let then = self.board.with_marks(hero, rival, Turn::Rival);
        if !now.hero.is_as_strong_as(&then.hero) || !then.rival.is_as_strong_as(&now.rival) {
            return Err("an earlier list is for another position".into());
        }
        Ok(zone)
    }

    /// The next step is about a mirror image, so its zone is mapped back.
    fn mirror(&mut self, position: &Position) -> Result<Squares> {
        let image = self.board.mirror(self.reader.byte()?)?;
        let (hero, rival) = (position.hero.mirrored(&image), position.rival.mirrored(&image));
        let byte = self.reader.byte()?;
        let zone = self.step(byte, &Position { hero, rival, turn: position.turn })?;
        Ok(each(self.board.squares()).filter(|&square| zone & image(square) != 0).sum())
    }
}

/// Whether these moves win for the hero, with a threat each time. The rival has just `taken` a square.
fn wins_by_fours(mut position: Position, mut taken: Squares, run: &[Squares]) -> bool {
    for &square in run {
        position = position.after(square);
        let threats = position.hero.wins();
        if square & taken != 0 || position.rival.wins() != 0 || threats == 0 {
            return false;
        }
        if threats.count_ones() > 1 {
            return true;
        }
        taken |= threats;
        position = position.after(threats);
    }
    false
}
