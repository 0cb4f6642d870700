//! A position that keeps count of its open lines as moves are made and taken back.

use crate::game::Board;

/// What some open lines are worth to one side.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Worth {
    pub points: i32,
    /// How many need one more square.
    pub fours: i16,
    /// How many need two.
    pub threes: i16,
}

impl Worth {
    /// Of a line that holds `own` marks of this side and `other` of the opponent.
    fn of(line: usize, own: u8, other: u8) -> Worth {
        let needs = line - usize::from(own);
        // Tuned by play against `Heuristic`. Overrating a three makes it spend them too early.
        let points = match needs {
            _ if other > 0 => return Worth::default(),
            0..=2 => 100,
            3 => 48,
            4 => 8,
            _ => 1 + i32::from(own > 0),
        };
        Worth { points, fours: (needs == 1).into(), threes: (needs == 2).into() }
    }

    fn add(&mut self, change: Worth, sign: i16) {
        self.points += change.points * i32::from(sign);
        self.fours += change.fours * sign;
        self.threes += change.threes * sign;
    }
}

/// Squares go by their index in reading order, and sides by their mark's: 0 for X.
pub(super) struct OpenLines {
    line: usize,
    /// The squares of every line, end to end.
    members: Vec<usize>,
    /// For each square, the lines through it.
    through: Vec<Vec<usize>>,
    /// For each line, each side's marks on it.
    marks: Vec<[u8; 2]>,
    taken: Vec<bool>,
    /// For each side, the worth of the lines through each square, and of all its lines.
    by_square: [Vec<Worth>; 2],
    totals: [Worth; 2],
}

impl OpenLines {
    pub fn new(board: &Board) -> OpenLines {
        let rules = board.rules();
        let members: Vec<usize> = rules.line_squares().flatten().map(|s| rules.index(s)).collect();
        let mut through = vec![Vec::new(); rules.area()];
        for (place, &square) in members.iter().enumerate() {
            through[square].push(place / rules.line());
        }
        let count = members.len() / rules.line();
        let mut lines = OpenLines {
            line: rules.line(),
            members,
            through,
            marks: vec![[0; 2]; count],
            taken: vec![false; rules.area()],
            by_square: [(); 2].map(|()| vec![Worth::default(); rules.area()]),
            totals: Default::default(),
        };
        for line in 0..count {
            (0..2).for_each(|side| lines.credit(side, line, Worth::of(rules.line(), 0, 0)));
        }
        for square in rules.squares() {
            if let Some(mark) = board.get(square) {
                lines.toggle(mark as usize, rules.index(square));
            }
        }
        lines
    }

    pub fn total(&self, side: usize) -> Worth {
        self.totals[side]
    }

    pub fn at(&self, side: usize, square: usize) -> Worth {
        self.by_square[side][square]
    }

    pub fn empty(&self) -> impl Iterator<Item = usize> {
        (0..self.taken.len()).filter(|&square| !self.taken[square])
    }

    /// The empty squares, perhaps repeated, of the side's open lines through `square` that need
    /// this many more.
    pub fn needed(&self, side: usize, square: usize, needs: usize) -> impl Iterator<Item = usize> {
        let matches = move |&&line: &&usize| {
            usize::from(self.marks[line][side]) + needs == self.line
                && self.marks[line][1 - side] == 0
        };
        let lines = self.through[square].iter().filter(matches);
        lines
            .flat_map(|line| &self.members[line * self.line..][..self.line])
            .copied()
            .filter(|&s| !self.taken[s])
    }

    /// Marks an empty square for `side`, or takes that mark back.
    pub fn toggle(&mut self, side: usize, square: usize) {
        self.taken[square] ^= true;
        for place in 0..self.through[square].len() {
            let line = self.through[square][place];
            let before = self.marks[line];
            self.marks[line][side] =
                if self.taken[square] { before[side] + 1 } else { before[side] - 1 };
            let after = self.marks[line];
            for side in 0..2 {
                let mut change = Worth::of(self.line, after[side], after[1 - side]);
                change.add(Worth::of(self.line, before[side], before[1 - side]), -1);
                if change != Worth::default() {
                    self.credit(side, line, change);
                }
            }
        }
    }

    fn credit(&mut self, side: usize, line: usize, change: Worth) {
        self.totals[side].add(change, 1);
        for &square in &self.members[line * self.line..][..self.line] {
            self.by_square[side][square].add(change, 1);
        }
    }
}
