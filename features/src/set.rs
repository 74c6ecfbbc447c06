//! Sets of capabilities and extensions.

use std::fmt;

use bitvec::array::BitArray;
use varispv_binary::{Capability, Extension};

use crate::Declared;

macro_rules! set {
    ($(#[$doc:meta])* $name:ident of $item:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default)]
        pub struct $name(BitArray<[usize; $item::COUNT.div_ceil(usize::BITS as usize)]>);

        impl $name {
            /// Adds one, and says whether it is new.
            pub fn insert(&mut self, item: $item) -> bool {
                !self.0.replace(item.index(), true)
            }

            /// Takes one out, and says whether it was there.
            pub fn remove(&mut self, item: $item) -> bool {
                self.0.replace(item.index(), false)
            }

            /// Whether it holds this one.
            #[inline]
            pub fn contains(&self, item: $item) -> bool {
                self.0[item.index()]
            }

            /// Whether it holds any of these.
            #[inline]
            pub fn contains_any(&self, items: &[$item]) -> bool {
                items.iter().any(|&item| self.contains(item))
            }

            /// Whether it holds nothing.
            pub fn is_empty(&self) -> bool {
                *self == Self::default()
            }

            /// What it holds, in the tables' order.
            pub fn iter(&self) -> impl Iterator<Item = $item> + '_ {
                self.0.iter_ones().filter_map($item::from_index)
            }

            /// What either holds.
            #[must_use]
            pub fn union(&self, other: &Self) -> Self {
                Self(BitArray::new(std::array::from_fn(|at| self.0.data[at] | other.0.data[at])))
            }

            /// What only this one holds.
            #[must_use]
            pub fn difference(&self, other: &Self) -> Self {
                Self(BitArray::new(std::array::from_fn(|at| self.0.data[at] & !other.0.data[at])))
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.0.data == other.0.data
            }
        }

        impl Eq for $name {}

        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.0.data.hash(state);
            }
        }

        impl Extend<$item> for $name {
            fn extend<I: IntoIterator<Item = $item>>(&mut self, items: I) {
                items.into_iter().for_each(|item| _ = self.insert(item));
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                let mut set = Self::default();
                set.extend(items);
                set
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

set! {
    /// A set of capabilities.
    CapabilitySet of Capability
}

set! {
    /// A set of extensions.
    ExtensionSet of Extension
}

impl CapabilitySet {
    /// Adds a capability and all that it implies.
    pub fn insert_with_implied(&mut self, capability: Capability) {
        self.insert(capability);
        capability.implies().iter().for_each(|&implied| self.insert_with_implied(implied));
    }

    /// These capabilities and all that they imply.
    #[must_use]
    pub fn with_implied(&self) -> Self {
        let mut all = *self;
        self.iter().for_each(|capability| all.insert_with_implied(capability));
        all
    }
}

/// What a module, or a part of one, declares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Declarations {
    /// Its capabilities.
    pub capabilities: CapabilitySet,
    /// Its extensions.
    pub extensions: ExtensionSet,
}

impl Declarations {
    /// Adds a declaration, if the tables know it.
    pub fn insert(&mut self, what: &Declared) {
        self.capabilities.extend(what.capability());
        self.extensions.extend(what.extension());
    }

    /// What either declares.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Declarations {
            capabilities: self.capabilities.union(&other.capabilities),
            extensions: self.extensions.union(&other.extensions),
        }
    }

    /// These declarations and all capabilities that they imply.
    #[must_use]
    pub fn with_implied(&self) -> Self {
        Declarations { capabilities: self.capabilities.with_implied(), ..*self }
    }
}
