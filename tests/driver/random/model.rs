//! Types, variables, and the machine that runs a program as it is generated.

use std::rc::Rc;

use varispv_testkit::Rng;

/// Every value is a list of words.
pub type Words = Vec<u32>;

/// No function recurses, so each variable has cells of its own.
#[derive(Default)]
pub struct Machine {
    pub cells: Words,
    /// The first cell of the running method's object.
    pub this: usize,
    /// A hash of all that the program has shown.
    pub trace: u32,
}

impl Machine {
    pub fn load(&self, cells: &[usize]) -> Words {
        cells.iter().map(|cell| self.cells[*cell]).collect()
    }

    pub fn store(&mut self, cells: &[usize], words: &[u32]) {
        assert_eq!(cells.len(), words.len());
        cells.iter().zip(words).for_each(|(cell, word)| self.cells[*cell] = *word);
    }
}

/// Source text, and what it does.
#[derive(Clone)]
pub struct Piece<T> {
    pub text: String,
    pub run: Rc<dyn Fn(&mut Machine) -> T>,
}

pub fn piece<T>(text: String, run: impl Fn(&mut Machine) -> T + 'static) -> Piece<T> {
    Piece { text, run: Rc::new(run) }
}

/// How a statement ends.
#[derive(Clone, PartialEq)]
pub enum Flow {
    Next,
    Break,
    Continue,
    Return(Words),
}

pub type Expression = Piece<Words>;
pub type Place = Piece<Vec<usize>>;
pub type Statement = Piece<Flow>;

#[derive(Clone, PartialEq)]
pub enum Type {
    /// Whether it is signed, and its components; one is a scalar.
    Vector(bool, usize),
    Matrix(bool, usize, usize),
    /// The number of its typedef, its element and its length.
    Array(usize, Box<Type>, usize),
    Struct(usize),
}

pub const UINT: Type = Type::Vector(false, 1);

impl Type {
    pub fn name(&self) -> String {
        let scalar = |signed: &bool| if *signed { "int" } else { "uint" };
        match self {
            Type::Vector(signed, 1) => scalar(signed).to_owned(),
            Type::Vector(signed, count) => format!("{}{count}", scalar(signed)),
            Type::Matrix(signed, rows, columns) => format!("{}{rows}x{columns}", scalar(signed)),
            Type::Array(index, ..) => format!("A{index}"),
            Type::Struct(index) => format!("S{index}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Private,
    /// A member of the method's object.
    This,
    /// In memory that other invocations see.
    Shared,
    /// An input or a loop's counter, which no statement may write.
    Fixed,
}

#[derive(Clone)]
pub struct Variable {
    pub text: String,
    pub ty: Type,
    pub cell: usize,
    pub home: Home,
}

impl Variable {
    pub fn declaration(&self) -> String {
        format!("{} {}", self.ty.name(), self.text)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    In,
    InOut,
    Out,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub owner: Option<usize>,
    pub parameters: Vec<(Passing, Variable)>,
    pub result: Option<Type>,
    pub body: Statement,
    pub cost: usize,
    /// Whether it, or what it calls, names memory that other invocations see.
    pub names_shared: bool,
}

pub struct Generator {
    pub rng: Rng,
    pub structs: Vec<Vec<Type>>,
    arrays: Vec<Type>,
    pub functions: Vec<Function>,
    /// Declarations that need nothing else, and stand before all others.
    pub prelude: String,
    /// Those in scope.
    pub variables: Vec<Variable>,
    pub cells: usize,
    names: usize,
    /// The result type of the function being written.
    pub result: Option<Type>,
    /// The statements that it may still have.
    pub budget: usize,
    /// The statements that it runs at most, and how often the current one runs at most.
    pub cost: usize,
    pub passes: usize,
    pub may_break: bool,
    pub may_continue: bool,
    pub depth: usize,
}

/// Mostly small numbers, so that tests go both ways; also the edges.
pub fn any_number(rng: &mut Rng) -> u32 {
    match rng.below(8) {
        0 => *rng.pick(&[u32::MAX, 1 << 31, u32::MAX >> 1, 31, 32, 33, u32::MAX - 1, 0xffff]),
        1 | 2 => rng.word(),
        _ => rng.below(6) as u32,
    }
}

impl Generator {
    pub fn new(seed: u64) -> Generator {
        Generator {
            rng: Rng::new(seed),
            structs: Vec::new(),
            arrays: Vec::new(),
            functions: Vec::new(),
            prelude: String::new(),
            variables: Vec::new(),
            cells: 0,
            names: 0,
            result: None,
            budget: 0,
            cost: 0,
            passes: 1,
            may_break: false,
            may_continue: false,
            depth: 0,
        }
    }

    pub fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    /// A variable that is not in scope yet.
    pub fn variable(&mut self, ty: Type, home: Home) -> Variable {
        let cell = self.cells;
        self.cells += self.size(&ty);
        Variable { text: self.name("v"), ty, cell, home }
    }

    /// The members, elements, rows or components of a type, each with the text that selects it.
    pub fn parts(&self, ty: &Type) -> Vec<(String, Type)> {
        let alike = |part: Type, count: usize| (0..count).map(|index| (format!("[{index}]"), part.clone())).collect();
        match ty {
            Type::Vector(_, 1) => Vec::new(),
            Type::Vector(signed, count) => alike(Type::Vector(*signed, 1), *count),
            Type::Matrix(signed, rows, columns) => alike(Type::Vector(*signed, *columns), *rows),
            Type::Array(_, element, length) => alike((**element).clone(), *length),
            Type::Struct(index) => {
                self.structs[*index].iter().enumerate().map(|(index, ty)| (format!(".m{index}"), ty.clone())).collect()
            }
        }
    }

    pub fn size(&self, ty: &Type) -> usize {
        self.parts(ty).iter().map(|(_, part)| self.size(part)).sum::<usize>().max(1)
    }

    pub fn any_vector(&mut self) -> Type {
        Type::Vector(self.rng.one_in(2), *self.rng.pick(&[1, 1, 1, 1, 2, 3, 4]))
    }

    pub fn any_type(&mut self) -> Type {
        let ty = match self.rng.below(12) {
            0 => Type::Matrix(self.rng.one_in(2), 2 + self.rng.below(2), 2 + self.rng.below(2)),
            1 if !self.arrays.is_empty() => self.rng.pick(&self.arrays).clone(),
            2 | 3 => {
                let (element, length) = (self.any_type(), 1 + self.rng.below(4));
                let length = length.min(12 / self.size(&element)).max(1);
                let array = Type::Array(self.arrays.len(), Box::new(element), length);
                self.arrays.push(array.clone());
                array
            }
            4 | 5 if !self.structs.is_empty() => Type::Struct(self.rng.below(self.structs.len())),
            _ => self.any_vector(),
        };
        if self.size(&ty) > 24 { UINT } else { ty }
    }

    /// The source with a typedef for each array type, as early as its element allows.
    pub fn with_array_names(&self, source: &str) -> String {
        let mut source = source.to_owned();
        for array in self.arrays.iter().rev() {
            let Type::Array(_, element, length) = array else { unreachable!() };
            let mut innermost = element;
            while let Type::Array(_, inner, _) = &**innermost {
                innermost = inner;
            }
            let at = match **innermost {
                Type::Struct(index) => source.find(&format!("struct S{index} ")).unwrap(),
                _ => 0,
            };
            let text = format!("typedef {} {}[{length}];\n", element.name(), array.name());
            source.insert_str(at + source[at..].find('\n').unwrap() + 1, &text);
        }
        source
    }
}
