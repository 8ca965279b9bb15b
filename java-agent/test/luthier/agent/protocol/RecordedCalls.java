package luthier.agent.protocol;

import java.lang.reflect.Proxy;
import java.util.Arrays;

/** Shows which method of {@link Requests} a line leads to. */
final class RecordedCalls {
  private RecordedCalls() {}

  /** Such as {@code perform[7, TYPE, text]}. */
  static String of(String line) {
    StringBuilder calls = new StringBuilder();
    Object handler =
        Proxy.newProxyInstance(
            Requests.class.getClassLoader(),
            new Class<?>[] {Requests.class},
            (proxy, method, arguments) -> {
              calls
                  .append(method.getName())
                  .append(arguments == null ? "" : Arrays.toString(arguments));
              return method.getReturnType() == boolean.class ? Boolean.FALSE : null;
            });
    Request.parse(line).handleWith((Requests) handler);
    return calls.toString();
  }
}
