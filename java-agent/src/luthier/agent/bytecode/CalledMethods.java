package luthier.agent.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import luthier.agent.jvm.AppCode;

/** The app's methods that some code may come to, nearest first. Nothing is run. */
final class CalledMethods {
  private static final int MOST_METHODS = 150;
  private static final String[] HANDLERS = {
    "actionPerformed",
    "itemStateChanged",
    "valueChanged",
    "stateChanged",
    "mousePressed",
    "mouseReleased",
    "mouseClicked",
    "insertUpdate",
    "insertString",
    "replace",
    "verify"
  };

  private final AppMethods methods;
  private final Set<ClassFile.Body> found = new LinkedHashSet<>();
  private final Deque<ClassFile.Body> unread = new ArrayDeque<>();

  /** The classes of what the listeners hold. A call of an abstract method likely goes to one. */
  private final Set<String> held = new LinkedHashSet<>();

  CalledMethods(ClassLoader loader) {
    methods = new AppMethods(loader);
  }

  CalledMethods fromListeners(Collection<Object> listeners) {
    for (Object listener : listeners) {
      String type = AppMethods.nameOf(listener.getClass());
      for (String handler : HANDLERS) {
        from(type, handler);
      }
      fromLambda(listener);
      for (Object value : AppCode.among(AppFields.of(listener).values().toArray())) {
        held.add(AppMethods.nameOf(value.getClass()));
        if (!(listener instanceof java.awt.Component)) {
          fromLambda(value);
        }
      }
    }
    return this;
  }

  private void fromLambda(Object object) {
    ClassFile.Call target = Lambdas.isOne(object) ? Lambdas.target(object) : null;
    if (target != null) {
      from(target.owner, target.name);
    }
  }

  /** Adds the methods of a name that a class has or inherits. */
  CalledMethods from(String type, String name) {
    for (ClassFile file = methods.file(type); file != null; file = methods.file(file.superclass)) {
      file.bodies.stream().filter(body -> body.name.equals(name)).forEach(this::add);
    }
    return this;
  }

  CalledMethods from(ClassFile.Call call) {
    ClassFile.Body body = methods.find(call.owner, call.name, call.descriptor);
    if (body == null && !AppCode.isJdk(call.owner.replace('/', '.'))) {
      held.forEach(type -> add(methods.find(type, call.name, call.descriptor)));
    }
    add(body);
    if (call.name.equals("<init>") && AppMethods.isAnonymous(call.owner)) {
      from(call.owner, "run").from(call.owner, "doInBackground").from(call.owner, "done");
    }
    return this;
  }

  private void add(ClassFile.Body body) {
    if (body != null && found.size() < MOST_METHODS && found.add(body)) {
      unread.add(body);
    }
  }

  List<ClassFile.Body> all() {
    while (!unread.isEmpty()) {
      ClassFile.Body body = unread.remove();
      body.file().callsOf(body.name).forEach(this::from);
    }
    return new ArrayList<>(found);
  }
}
