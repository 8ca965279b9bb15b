//! The process that holds a warm JVM. Only a JVM made through JNI lets us trap both exit and halt.

use std::error::Error;
use std::ffi::OsString;

use jni::objects::{JClass, JObject};
use jni::{InitArgsBuilder, JNIEnv, JavaVM, NativeMethod};

/// The first argument that makes the `luthier` binary call [`host_warm_jvm`] with the rest.
pub const WARM_JVM: &str = "--warm-jvm";

const BOOT: &str = "luthier/agent/Boot";

/// The error that the agent throws stays pending, and so unwinds the thread that wanted to exit.
extern "system" fn before_halt(mut env: JNIEnv, _: JClass) {
    let _ = env.call_static_method(BOOT, "refuseExit", "()V", &[]);
}

/// Takes the JVM's library, its options, `--`, the main class or `-jar` and a jar, and the app's arguments. It
/// returns only if the JVM cannot be started.
pub fn host_warm_jvm(args: &[OsString]) -> String {
    let words: Vec<String> = args.iter().map(|arg| arg.to_string_lossy().into_owned()).collect();
    // The JVM cannot guard the stack of a process's first thread.
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    let spawned = thread.spawn(move || run(&words).err().map(|why| why.to_string()));
    let why = spawned.ok().and_then(|thread| thread.join().ok()).flatten();
    why.unwrap_or_default()
}

fn run(words: &[String]) -> Result<(), Box<dyn Error>> {
    let end =
        words.iter().position(|word| word == "--").filter(|&end| end > 0).ok_or("no command")?;
    let options = words[1..end].iter().fold(InitArgsBuilder::new(), |all, one| all.option(one));
    crate::platform::prepare_to_load(words[0].as_ref());
    let jvm = JavaVM::with_libjvm(options.build()?, || Ok(&words[0]))?;
    let mut env = jvm.attach_current_thread_permanently()?;
    let trap = NativeMethod {
        name: "beforeHalt".into(),
        sig: "()V".into(),
        fn_ptr: before_halt as *mut _,
    };
    env.register_native_methods("java/lang/Shutdown", &[trap])?;

    let command = &words[end + 1..];
    let array =
        env.new_object_array(command.len().try_into()?, "java/lang/String", JObject::null())?;
    for (position, word) in (0..).zip(command) {
        env.set_object_array_element(&array, position, env.new_string(word)?)?;
    }
    let started =
        env.call_static_method(BOOT, "runWarm", "([Ljava/lang/String;)V", &[(&array).into()]);
    env.exception_describe()?;
    started?;
    loop {
        std::thread::park();
    }
}
