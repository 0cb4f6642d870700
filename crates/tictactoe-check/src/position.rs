//! A position, as the squares that each side still needs for each of its open lines.

/// A bit for each square, along the rows from the top left. One square is a set of one.
pub type Squares = u128;

pub const ALL: Squares = Squares::MAX;

/// Each square of a set.
pub fn each(squares: Squares) -> impl Iterator<Item = Squares> {
    (0..Squares::BITS).map(|number| 1 << number).filter(move |square| squares & square != 0)
}

pub fn is_within(part: Squares, whole: Squares) -> bool {
    part & !whole == 0
}

/// The hero is the side whose play the proof gives. The rival may play anything.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Hero,
    Rival,
}

pub struct Position {
    pub hero: Side,
    pub rival: Side,
    pub turn: Turn,
}

impl Position {
    pub fn after(&self, square: Squares) -> Position {
        let (hero, rival, turn) = match self.turn {
            Turn::Hero => (self.hero.taking(square), self.rival.blocked_at(square), Turn::Rival),
            Turn::Rival => (self.hero.blocked_at(square), self.rival.taking(square), Turn::Hero),
        };
        Position { hero, rival, turn }
    }

    pub fn lines(&self) -> impl Iterator<Item = Squares> {
        self.hero.lines.iter().chain(&self.rival.lines).copied()
    }
}

pub struct Side {
    pub marks: Squares,
    /// What each of its open lines still needs.
    pub lines: Vec<Squares>,
}

impl Side {
    /// The squares that would complete a line.
    pub fn wins(&self) -> Squares {
        self.lines.iter().filter(|line| line.is_power_of_two()).fold(0, |wins, line| wins | line)
    }

    /// Whether it has completed a line whenever `other` would have.
    pub fn is_as_strong_as(&self, other: &Side) -> bool {
        other.lines.iter().all(|&theirs| self.lines.iter().any(|&ours| is_within(ours, theirs)))
    }

    pub fn mirrored(&self, image: impl Fn(Squares) -> Squares) -> Side {
        Side { marks: image(self.marks), lines: self.lines.iter().copied().map(image).collect() }
    }

    /// A line that now needs all that a shortened one does can never come first, and is dropped.
    fn taking(&self, square: Squares) -> Side {
        let through = self.lines.iter().filter(|&line| line & square != 0);
        let mut lines = Vec::from_iter(through.map(|line| line & !square));
        let shortened = lines.len();
        for line in self.blocked_at(square).lines {
            if !lines[..shortened].iter().any(|&shorter| is_within(shorter, line)) {
                lines.push(line);
            }
        }
        Side { marks: self.marks | square, lines }
    }

    fn blocked_at(&self, square: Squares) -> Side {
        let mut lines = self.lines.clone();
        lines.retain(|line| line & square == 0);
        Side { marks: self.marks, lines }
    }
}
