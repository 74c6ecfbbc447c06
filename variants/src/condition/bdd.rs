//! Reduced ordered binary decision diagrams: two boolean functions are equal exactly if their ids are.

use rustc_hash::FxHashMap;

/// A boolean function. The lowest bit negates it.
pub(super) type Function = u32;

pub(super) const FALSE: Function = 0;
pub(super) const TRUE: Function = 1;

// Past these limits an operation gives a new variable. That loses proofs, and never makes a wrong one.
const MAX_DEPTH: usize = 1000;
const MAX_STEPS: usize = 1 << 21;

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
    variables: u32,
    pub(super) gave_up: bool,
}

impl Diagrams {
    pub(super) fn new() -> Self {
        let nodes = vec![Node { variable: 0, low: FALSE, high: FALSE }];
        Diagrams {
            nodes,
            unique: FxHashMap::default(),
            conjunctions: FxHashMap::default(),
            variables: 0,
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
        self.try_and(a, b, 0).unwrap_or_else(|| {
            self.gave_up = true;
            let unknown = self.variable();
            self.conjunctions.insert((a.min(b), a.max(b)), unknown);
            unknown
        })
    }

    pub(super) fn or(&mut self, a: Function, b: Function) -> Function {
        self.and(a ^ 1, b ^ 1) ^ 1
    }

    fn try_and(&mut self, a: Function, b: Function, depth: usize) -> Option<Function> {
        let (a, b) = (a.min(b), a.max(b));
        if a == FALSE || a ^ 1 == b {
            return Some(FALSE);
        }
        if a == TRUE || a == b {
            return Some(b);
        }
        if let Some(&known) = self.conjunctions.get(&(a, b)) {
            return Some(known);
        }
        if depth > MAX_DEPTH || self.conjunctions.len() > MAX_STEPS {
            return None;
        }
        let variable = self.top(a).max(self.top(b));
        let (left, right) = (self.branches(a, variable), self.branches(b, variable));
        let low = self.try_and(left.0, right.0, depth + 1)?;
        let high = self.try_and(left.1, right.1, depth + 1)?;
        let result = self.node(variable, low, high);
        self.conjunctions.insert((a, b), result);
        Some(result)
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
