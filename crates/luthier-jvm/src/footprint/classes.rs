//! Digests of a compiled class's parts. They ignore line numbers, the names of local variables, the
//! order of members and the order of the constants.

use cafebabe::attributes::{AttributeData, AttributeInfo, BootstrapMethodEntry, CodeData};
use cafebabe::bytecode::{JumpOffset, Opcode};
use cafebabe::constant_pool::{LiteralConstant, Loadable};
use cafebabe::{ClassFile, MethodAccessFlags, MethodInfo};
use indexmap::IndexMap;
use luthier_model::digest;

/// Those that a running program can read.
const VISIBLE_ATTRIBUTES: [&str; 8] = [
    "AnnotationDefault",
    "ConstantValue",
    "Exceptions",
    "PermittedSubclasses",
    "Record",
    "RuntimeVisibleAnnotations",
    "RuntimeVisibleParameterAnnotations",
    "Signature",
];

/// The JDK calls these although they are private.
const SERIALIZATION: [&str; 5] =
    ["readObject", "readObjectNoData", "readResolve", "writeObject", "writeReplace"];

const WHOLE_COMPARISONS: [&str; 4] = ["equals", "equalsIgnoreCase", "contentEquals", "compareTo"];
const PARTIAL_COMPARISONS: [&str; 5] = ["startsWith", "endsWith", "contains", "indexOf", "matches"];

pub struct Class {
    /// The CRC-32 of its file.
    pub checksum: u32,
    pub shape: String,
    pub private_methods: String,
    /// Those that have code, in the order of the file, by name and descriptor.
    pub methods: IndexMap<String, Method>,
}

pub struct Method {
    pub digest: String,
    /// Its constant texts, if it compares any.
    pub compared: Vec<String>,
    /// It also compares parts of texts.
    pub compares_parts: bool,
}

impl Class {
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let file = cafebabe::parse_class(bytes).ok()?;
        let bootstraps = file.attributes.iter().find_map(|attribute| match &attribute.data {
            AttributeData::BootstrapMethods(entries) => Some(&entries[..]),
            _ => None,
        });
        let mut methods = IndexMap::new();
        for method in &file.methods {
            for attribute in &method.attributes {
                if let AttributeData::Code(code) = &attribute.data {
                    let read = Method::of(method, code, bootstraps.unwrap_or_default())?;
                    methods.insert(format!("{}{}", method.name, method.descriptor), read);
                }
            }
        }
        let (private, offered): (Vec<_>, Vec<_>) =
            file.methods.iter().partition(|it| is_private(it));
        Some(Self {
            checksum: crc32fast::hash(bytes),
            shape: shape(&file, &offered),
            private_methods: of_set(private.into_iter().map(declaration)),
            methods,
        })
    }

    pub fn digest_of_the_whole(&self) -> String {
        let methods = self.methods.iter().map(|(name, method)| format!("{name} {}", method.digest));
        of_set(methods.chain([self.shape.clone(), self.private_methods.clone()]))
    }
}

fn of_set(texts: impl Iterator<Item = String>) -> String {
    let mut texts = Vec::from_iter(texts);
    texts.sort();
    digest::of_json(&texts)
}

fn visible(attributes: &[AttributeInfo]) -> String {
    let is_visible = |attribute: &&AttributeInfo| VISIBLE_ATTRIBUTES.contains(&&*attribute.name);
    format!("{:?}", Vec::from_iter(attributes.iter().filter(is_visible)))
}

fn declaration(MethodInfo { access_flags, name, descriptor, attributes }: &MethodInfo) -> String {
    format!("{access_flags:?} {name}{descriptor} {}", visible(attributes))
}

/// Whether it can only run if a method that has changed calls it, or one that asks by reflection.
fn is_private(method: &MethodInfo) -> bool {
    let flags = method.access_flags;
    let is_an_accessor = flags.contains(MethodAccessFlags::STATIC | MethodAccessFlags::SYNTHETIC);
    (flags.contains(MethodAccessFlags::PRIVATE) || is_an_accessor)
        && !SERIALIZATION.contains(&&*method.name)
}

/// The fields keep their order, which reflection shows.
fn shape(file: &ClassFile, offered: &[&MethodInfo]) -> String {
    let ClassFile { access_flags, super_class, interfaces, attributes, .. } = file;
    let head = format!("{access_flags:?} {super_class:?} {interfaces:?} {}", visible(attributes));
    let fields = file.fields.iter().map(|field| {
        let (flags, attributes) = (field.access_flags, visible(&field.attributes));
        format!("{flags:?} {} {} {attributes}", field.name, field.descriptor)
    });
    let methods = of_set(offered.iter().map(|method| declaration(method)));
    digest::of_json(&(head, Vec::from_iter(fields), methods))
}

/// Where an instruction may jump, and the rest of it in words.
fn jumps_of(opcode: &Opcode) -> Option<(Vec<JumpOffset>, String)> {
    use Opcode::*;
    match opcode {
        Goto(jump) | Jsr(jump) | Ifnull(jump) | Ifnonnull(jump) | IfAcmpeq(jump)
        | IfAcmpne(jump) | IfIcmpeq(jump) | IfIcmpne(jump) | IfIcmpge(jump) | IfIcmpgt(jump)
        | IfIcmple(jump) | IfIcmplt(jump) | Ifeq(jump) | Ifne(jump) | Ifge(jump) | Ifgt(jump)
        | Ifle(jump) | Iflt(jump) => {
            Some((vec![*jump], format!("{:?}", std::mem::discriminant(opcode))))
        }
        Tableswitch(table) => {
            let jumps = table.jumps.iter().copied().chain([table.default]);
            Some((jumps.collect(), format!("Tableswitch {}", table.low)))
        }
        Lookupswitch(table) => {
            let (keys, mut jumps): (Vec<i32>, Vec<_>) = table.match_offsets.iter().copied().unzip();
            jumps.push(table.default);
            Some((jumps, format!("Lookupswitch {keys:?}")))
        }
        _ => None,
    }
}

impl Method {
    fn of(
        method: &MethodInfo,
        code: &CodeData,
        bootstraps: &[BootstrapMethodEntry],
    ) -> Option<Self> {
        let opcodes = &code.bytecode.as_ref()?.opcodes;
        // The length of an instruction depends on where its constant lies, so these are counted.
        let number_at = |offset: usize| opcodes.partition_point(|(own, _)| *own < offset);
        let (mut lines, mut texts, mut calls) = (vec![declaration(method)], Vec::new(), Vec::new());
        for (offset, opcode) in opcodes {
            match opcode {
                Opcode::Ldc(Loadable::LiteralConstant(LiteralConstant::String(text)))
                | Opcode::LdcW(Loadable::LiteralConstant(LiteralConstant::String(text))) => {
                    texts.push(text.to_string());
                }
                Opcode::Invokevirtual(call) | Opcode::Invokestatic(call) => {
                    calls.push(&*call.name_and_type.name);
                }
                _ => {}
            }
            lines.push(match jumps_of(opcode) {
                Some((jumps, words)) => {
                    let target = |jump| number_at(offset.saturating_add_signed(jump as isize));
                    format!("{words} {:?}", Vec::from_iter(jumps.into_iter().map(target)))
                }
                None => in_words(opcode, bootstraps),
            });
        }
        for handler in &code.exception_table {
            let places = [handler.start_pc, handler.end_pc, handler.handler_pc];
            lines.push(format!(
                "{:?} {:?}",
                places.map(|at| number_at(at.into())),
                handler.catch_type
            ));
        }
        let compares_parts = calls.iter().any(|call| PARTIAL_COMPARISONS.contains(call));
        if !compares_parts && !calls.iter().any(|call| WHOLE_COMPARISONS.contains(call)) {
            texts.clear();
        }
        Some(Self { digest: digest::of_json(&lines), compared: texts, compares_parts })
    }
}

fn in_words(opcode: &Opcode, bootstraps: &[BootstrapMethodEntry]) -> String {
    let bootstrap = |index: u16| bootstraps.get(usize::from(index));
    match opcode {
        Opcode::Ldc(loaded) | Opcode::LdcW(loaded) | Opcode::Ldc2W(loaded) => match loaded {
            Loadable::Dynamic(it) => {
                format!("Ldc {:?} {:?}", it.name_and_type, bootstrap(it.attr_index))
            }
            _ => format!("Ldc {loaded:?}"),
        },
        Opcode::Invokedynamic(it) => {
            format!("Call {:?} {:?}", it.name_and_type, bootstrap(it.attr_index))
        }
        _ => format!("{opcode:?}"),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::process::Command;

    use super::*;

    const SOURCE: &str = r#"class A {
        /*first*/
        int limit = 3;
        String greet(int n) { return n > limit ? "many " + n : "few"; }
        Runnable later() { return () -> System.out.println("later"); }
    }"#;

    /// The source as it is, and with each change.
    fn compiled(changes: &[(&str, &str)]) -> Vec<Class> {
        let folder = tempfile::tempdir().unwrap();
        let changed = changes.iter().map(|(old, new)| SOURCE.replace(old, new));
        let sources = Vec::from_iter([SOURCE.to_owned()].into_iter().chain(changed));
        // One run of javac is all that the test can afford, so each version has a class name of its
        // own, which is then taken out of its bytes.
        let names = Vec::from_iter((0..sources.len()).map(|number| format!("Version{number}")));
        let file = folder.path().join("Versions.java");
        let renamed = sources
            .iter()
            .zip(&names)
            .map(|(it, name)| it.replace("class A", &format!("class {name}")));
        fs::write(&file, String::from_iter(renamed)).unwrap();
        assert!(Command::new("javac").arg(&file).status().unwrap().success());
        let read = |name: &String| {
            let mut bytes = fs::read(folder.path().join(format!("{name}.class"))).unwrap();
            for at in 0..bytes.len() {
                if bytes[at..].starts_with(name.as_bytes()) {
                    bytes[at + name.len() - 1] = b'X';
                }
            }
            Class::parse(&bytes).unwrap()
        };
        names.iter().map(read).collect()
    }

    fn differences(old: &Class, new: &Class) -> Vec<String> {
        let has_changed = |(name, method): &(&String, &Method)| {
            new.methods.get(*name).is_none_or(|now| now.digest != method.digest)
        };
        let methods =
            old.methods.iter().filter(has_changed).map(|(name, _)| name.split('(').next().unwrap());
        methods.chain((old.shape != new.shape).then_some("shape")).map(str::to_owned).collect()
    }

    #[test]
    fn only_what_behaves_differently_gets_another_digest() {
        let texts = String::from_iter((0..300).map(|number| format!("\"text {number}\",")));
        let many_constants =
            format!("\n\nprivate Object first() {{ return new String[] {{{texts}}}; }}");
        let cases: [(&str, &str, &[&str]); 7] = [
            ("/*first*/", &many_constants, &[]),
            ("n > limit", "n >= limit", &["greet"]),
            ("many ", "lots ", &["greet"]),
            ("\"later\"", "\"now\"", &["lambda$later$0"]),
            ("/*first*/", "int more;", &["shape"]),
            ("/*first*/", "public String toString() { return null; }", &["shape"]),
            ("class A", "class A implements Cloneable", &["shape"]),
        ];
        let classes = compiled(&cases.map(|(old, new, _)| (old, new)));
        for ((_, change, expected), class) in cases.iter().zip(&classes[1..]) {
            assert_eq!(differences(&classes[0], class), *expected, "{change:.40}");
        }
        assert_ne!(classes[0].private_methods, classes[1].private_methods);
    }
}
