//! The bytes of a proof, which is never held in memory whole.

use std::io::{BufReader, Bytes, Read};

use crate::Result;
use crate::position::Squares;

/// Ends a list of squares or of replies.
pub const END: u8 = 255;
/// Enough for 128 rows of one square, and the words after them.
const LONGEST_LINE: usize = 300;

pub struct Reader<R> {
    bytes: Bytes<BufReader<R>>,
    /// How many have been read.
    pub offset: u64,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Reader { bytes: BufReader::new(source).bytes(), offset: 0 }
    }

    pub fn byte(&mut self) -> Result<u8> {
        let byte = self.bytes.next().ok_or("the file ends before the proof does")??;
        self.offset += 1;
        Ok(byte)
    }

    pub fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        while line.len() < LONGEST_LINE {
            match self.byte()? {
                b'\n' => return Ok(line),
                byte => line.push(byte.into()),
            }
        }
        Err("a line is too long".into())
    }

    /// A list of different squares, which are all among the `empty` ones.
    pub fn squares(&mut self, mut empty: Squares) -> Result<Vec<Squares>> {
        let mut squares = Vec::new();
        loop {
            let square = match self.byte()? {
                END => return Ok(squares),
                byte => square(byte, empty)?,
            };
            empty &= !square;
            squares.push(square);
        }
    }

    pub fn end(&mut self) -> Result<()> {
        match self.bytes.next() {
            None => Ok(()),
            Some(_) => Err("the proof ends before the file does".into()),
        }
    }
}

/// The square with this number, if it is among the `empty` ones.
pub fn square(byte: u8, empty: Squares) -> Result<Squares> {
    match Squares::checked_shl(1, byte.into()) {
        Some(square) if square & empty != 0 => Ok(square),
        _ => Err(format!("{byte} is neither an empty square nor a step that fits here").into()),
    }
}
