//! Reduced ordered binary decision diagrams: two boolean functions are equal exactly if their ids are.

use rustc_hash::FxHashMap;

/// A boolean function. The lowest bit negates it.
pub(super) type Function = u32;

pub(super) const FALSE: Function = 0;
pub(super) const TRUE: Function = 1;

// Past this work an operation gives a new variable. That loses proofs, and never makes a wrong one.
const FREE_STEPS: usize = 1 << 21;
const STEPS_PER_OPERATION: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Node {
    /// Later variables are nearer the root, so that joining a new one to a long chain takes one step.
    variable: u32,
    low: Function,
    high: Function,
}

#[derive(Clone, Debug)]
pub(super) struct Diagrams {
    nodes: Vec<Node>,
    unique: FxHashMap<Node, Function>,
    conjunctions: FxHashMap<(Function, Function), Function>,
    /// For some functions, what is left as one variable after another is quantified away, the latest first.
    projections: FxHashMap<Function, Vec<Function>>,
    variables: u32,
    operations: usize,
    pub(super) gave_up: bool,
}

/// What is left to do of a conjunction.
enum Step {
    Split(Function, Function),
    /// The results for both values of the top variable are ready.
    Join(Function, Function),
}

impl Diagrams {
    pub(super) fn new() -> Self {
        let nodes = vec![Node { variable: 0, low: FALSE, high: FALSE }];
        Diagrams {
            nodes,
            unique: FxHashMap::default(),
            conjunctions: FxHashMap::default(),
            projections: FxHashMap::default(),
            variables: 0,
            operations: 0,
            gave_up: false,
        }
    }

    pub(super) fn variable(&mut self) -> Function {
        self.variables += 1;
        self.node(self.variables, FALSE, TRUE)
    }

    fn node(&mut self, variable: u32, low: Function, high: Function) -> Function {
        if low == high {
            return low;
        }
        let negated = low & 1;
        let node = Node { variable, low: low ^ negated, high: high ^ negated };
        let stored = self.unique.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            (self.nodes.len() as Function - 1) << 1
        });
        *stored | negated
    }

    fn top(&self, function: Function) -> u32 {
        self.nodes[function as usize >> 1].variable
    }

    /// The function where a variable, which none of its own come after, is false and true.
    fn branches(&self, function: Function, variable: u32) -> (Function, Function) {
        let node = self.nodes[function as usize >> 1];
        if node.variable == variable {
            (node.low ^ (function & 1), node.high ^ (function & 1))
        } else {
            (function, function)
        }
    }

    pub(super) fn and(&mut self, a: Function, b: Function) -> Function {
        self.try_and(a, b).unwrap_or_else(|| {
            self.gave_up = true;
            let unknown = self.variable();
            self.conjunctions.insert((a.min(b), a.max(b)), unknown);
            unknown
        })
    }

    pub(super) fn or(&mut self, a: Function, b: Function) -> Function {
        self.and(a ^ 1, b ^ 1) ^ 1
    }

    /// The conjunction, if it takes no work.
    fn known_and(&self, a: Function, b: Function) -> Option<Function> {
        match (a.min(b), a.max(b)) {
            (a, b) if a == FALSE || a ^ 1 == b => Some(FALSE),
            (a, b) if a == TRUE || a == b => Some(b),
            pair => self.conjunctions.get(&pair).copied(),
        }
    }

    fn try_and(&mut self, a: Function, b: Function) -> Option<Function> {
        if let Some(known) = self.known_and(a, b) {
            return Some(known);
        }
        self.operations += 1;
        let (mut steps, mut results) = (vec![Step::Split(a, b)], Vec::new());
        while let Some(step) = steps.pop() {
            match step {
                Step::Split(a, b) if let Some(known) = self.known_and(a, b) => results.push(known),
                Step::Split(..) if self.conjunctions.len() > FREE_STEPS + STEPS_PER_OPERATION * self.operations => {
                    return None;
                }
                Step::Split(a, b) => {
                    let variable = self.top(a).max(self.top(b));
                    let (left, right) = (self.branches(a, variable), self.branches(b, variable));
                    steps.extend([Step::Join(a, b), Step::Split(left.1, right.1), Step::Split(left.0, right.0)]);
                }
                Step::Join(a, b) => {
                    let (high, low) = (results.pop()?, results.pop()?);
                    let result = self.node(self.top(a).max(self.top(b)), low, high);
                    self.conjunctions.insert((a.min(b), a.max(b)), result);
                    results.push(result);
                }
            }
        }
        results.pop()
    }

    /// Whether two functions are never true together.
    ///
    /// Variables that only one of them has do not matter. Leaving those out first, once for all who ask, keeps it linear
    /// to compare each arm of a choice with a condition on all of the arms.
    pub(super) fn excludes(&mut self, a: Function, b: Function) -> bool {
        if let Some(known) = self.known_and(a, b) {
            return known == FALSE;
        }
        let (earlier, later) = if self.top(a) <= self.top(b) { (a, b) } else { (b, a) };
        let later = self.project(later, self.top(earlier));
        self.and(earlier, later) == FALSE
    }

    /// True where some values of the variables after `last` make a function true. It may leave some of those in.
    fn project(&mut self, function: Function, last: u32) -> Function {
        if self.top(function) <= last {
            return function;
        }
        let mut chain = self.projections.remove(&function).unwrap_or_else(|| vec![function]);
        while let Some(&end) = chain.last().filter(|&&end| self.top(end) > last) {
            let (low, high) = self.branches(end, self.top(end));
            match self.try_and(low ^ 1, high ^ 1).map(|neither| neither ^ 1) {
                Some(either) if self.top(either) < self.top(end) => chain.push(either),
                _ => break,
            }
        }
        let result = chain[chain.partition_point(|&each| self.top(each) > last).min(chain.len() - 1)];
        self.projections.insert(function, chain);
        result
    }

    /// Values of the variables that make a function true, as few of them true as one path allows.
    pub(super) fn solution(&self, mut function: Function) -> Vec<bool> {
        let mut values = vec![false; self.variables as usize + 1];
        while function > TRUE {
            let variable = self.top(function);
            let (low, high) = self.branches(function, variable);
            values[variable as usize] = low == FALSE;
            function = if low == FALSE { high } else { low };
        }
        values
    }

    pub(super) fn holds(&self, mut function: Function, values: &[bool]) -> bool {
        while function > TRUE {
            let variable = self.top(function);
            let (low, high) = self.branches(function, variable);
            function = if values[variable as usize] { high } else { low };
        }
        function == TRUE
    }
}
