//! The board that a proof is about: its text, its lines and its mirror images.

use crate::Result;
use crate::position::{ALL, Position, Side, Squares, Turn, each, is_within};

const NOT_A_BOARD: &str = "the board is not up to 128 squares in the slash form";

pub struct Board {
    width: usize,
    height: usize,
    lines: Vec<Squares>,
    /// The marks of the side to move.
    mover: Squares,
    other: Squares,
}

impl Board {
    /// Reads rows such as `XO../..../....`, which ` line=3` and then ` first=O` may follow.
    pub fn parse(text: &str) -> Result<Board> {
        let (text, o_started) = text.strip_suffix(" first=O").map_or((text, false), |t| (t, true));
        let (rows, line) = text.split_once(" line=").map_or((text, None), |(r, l)| (r, Some(l)));
        let rows = Vec::from_iter(rows.split_terminator('/'));
        let (width, height) = (rows.first().map_or(0, |row| row.len()), rows.len());
        let is_row = |row: &&str| row.len() == width && row.bytes().all(|b| b"XO.".contains(&b));
        let is_slash_form = text.contains('/') && rows.iter().all(is_row);
        if !is_slash_form || !(1..=128).contains(&(width * height)) {
            return Err(NOT_A_BOARD.into());
        }
        let length = match line.map(str::parse) {
            None => width.min(height).min(5),
            Some(Ok(length @ 1..=128)) => length,
            Some(_) => return Err(NOT_A_BOARD.into()),
        };

        let lines = lines(width, height, length);
        let marks = |sign| rows.concat().match_indices(sign).map(|(at, _)| 1 << at).sum();
        let (x, o): (Squares, Squares) = (marks('X'), marks('O'));
        let has_won = |marks| lines.iter().any(|&line| is_within(line, marks));
        let (mover, other) = match x.count_ones() as i32 - o.count_ones() as i32 {
            1 if !o_started => (o, x),
            0 if o_started || has_won(x) => (o, x),
            0 | -1 => (x, o),
            _ => return Err("the two sides have not moved in turn".into()),
        };
        if has_won(mover) {
            return Err("the side to move already has a line".into());
        }
        Ok(Board { width, height, lines, mover, other })
    }

    pub fn is_empty(&self) -> bool {
        self.mover | self.other == 0
    }

    pub fn is_lost(&self) -> bool {
        self.lines.iter().any(|&line| is_within(line, self.other))
    }

    /// The position on the board, with the side to move in this part.
    pub fn position(&self, turn: Turn) -> Position {
        match turn {
            Turn::Hero => self.with_marks(self.mover, self.other, turn),
            Turn::Rival => self.with_marks(self.other, self.mover, turn),
        }
    }

    pub fn with_marks(&self, hero: Squares, rival: Squares, turn: Turn) -> Position {
        let side = |marks: Squares, blocks: Squares| {
            let open = self.lines.iter().filter(|&line| line & blocks == 0);
            Side { marks, lines: open.map(|line| line & !marks).collect() }
        };
        Position { hero: side(hero, rival), rival: side(rival, hero), turn }
    }

    pub fn empty_squares(&self, position: &Position) -> Squares {
        self.squares() & !position.hero.marks & !position.rival.marks
    }

    pub fn squares(&self) -> Squares {
        ALL >> (128 - self.width * self.height)
    }

    /// Three bits say whether to flip the columns, flip the rows, and then swap the two.
    pub fn mirror(&self, bits: u8) -> Result<impl Fn(Squares) -> Squares + use<>> {
        let (width, height) = (self.width, self.height);
        if bits >= if width == height { 8 } else { 4 } {
            return Err("the board has no such mirror image".into());
        }
        let image = move |square: Squares| -> Squares {
            let number = square.trailing_zeros() as usize;
            let (column, row) = (number % width, number / width);
            let column = if bits & 1 == 0 { column } else { width - 1 - column };
            let row = if bits & 2 == 0 { row } else { height - 1 - row };
            1 << if bits & 4 == 0 { row * width + column } else { column * width + row }
        };
        Ok(move |squares| each(squares).map(image).sum())
    }
}

/// Every `length` squares in a row: across, down, and along both diagonals.
fn lines(width: usize, height: usize, length: usize) -> Vec<Squares> {
    let square_at = |column: isize, row: isize| -> Option<Squares> {
        let (column, row) = (usize::try_from(column).ok()?, usize::try_from(row).ok()?);
        (column < width && row < height).then(|| 1 << (row * width + column))
    };
    let mut lines = Vec::new();
    for start in 0..width * height {
        let (column, row) = ((start % width) as isize, (start / width) as isize);
        for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let step = |steps| square_at(column + across * steps, row + down * steps);
            lines.extend((0..length as isize).map(step).sum::<Option<Squares>>());
        }
    }
    lines
}
