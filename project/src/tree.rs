//! A set of combinations as a decision tree, which gives a far shorter condition than their list.

use indexmap::IndexMap;

/// The combinations whose values are those on some path. A combination has the index of a value for each option.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tree {
    /// The later options make no difference.
    Any,
    /// An option, and for some of its values what holds of the later ones.
    Ask(usize, Vec<(Vec<usize>, Tree)>),
}

impl Tree {
    /// The tree of some sorted combinations, where the options have so many values each.
    pub fn new(combinations: &[&[usize]], counts: &[usize]) -> Tree {
        Tree::from_option(0, combinations, counts)
    }

    /// The combinations agree on the options before this one.
    fn from_option(option: usize, combinations: &[&[usize]], counts: &[usize]) -> Tree {
        let Some(&count) = counts.get(option) else { return Tree::Any };
        let mut values = IndexMap::<Tree, Vec<usize>>::new();
        for alike in combinations.chunk_by(|a, b| a[option] == b[option]) {
            values.entry(Tree::from_option(option + 1, alike, counts)).or_default().push(alike[0][option]);
        }
        let mut branches = Vec::from_iter(values.into_iter().map(|(rest, values)| (values, rest)));
        match branches.pop_if(|(values, _)| values.len() == count) {
            Some((_, rest)) => rest,
            None => Tree::Ask(option, branches),
        }
    }

    /// Whether it asks about an option anywhere.
    pub fn asks(&self, wanted: usize) -> bool {
        match self {
            Tree::Any => false,
            Tree::Ask(option, branches) => *option == wanted || branches.iter().any(|(_, rest)| rest.asks(wanted)),
        }
    }
}

#[test]
fn it_holds_just_its_combinations_and_asks_only_what_matters() {
    fn holds(tree: &Tree, combination: &[usize]) -> bool {
        let Tree::Ask(option, branches) = tree else { return true };
        branches.iter().any(|(values, rest)| values.contains(&combination[*option]) && holds(rest, combination))
    }
    let counts = [2, 3, 2];
    let all = Vec::from_iter((0..12).map(|number| [number / 6, number / 2 % 3, number % 2]));
    for set in 1..1 << all.len() {
        let has = |wanted: &[usize; 3]| all.iter().position(|each| each == wanted).is_some_and(|at| set >> at & 1 == 1);
        let tree = Tree::new(&Vec::from_iter(all.iter().filter(|each| has(each)).map(|each| &each[..])), &counts);
        assert!(all.iter().all(|each| holds(&tree, each) == has(each)), "{tree:?}");
        for option in 0..counts.len() {
            let matters = all.iter().any(|each| {
                let mut first = *each;
                first[option] = 0;
                has(each) != has(&first)
            });
            assert_eq!(tree.asks(option), matters, "{tree:?}");
        }
    }
}
