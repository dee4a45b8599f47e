# Why a Java program is refused or stopped, and what in its output differs between real runs.
at-line:
  en: "Line {line}: {reason}"
  zh: 第 {line} 行：{reason}
too-large:
  en: The source is larger than the limit of {limit} KB.
  zh: 源代码超过了 {limit} KB 的上限。
no-main-but-method:
  en: "There is no `main` method. Add one, or put this line at the end of the file: {call}"
  zh: "没有 `main` 方法。请添加一个，或者在文件末尾加上这一行：{call}"
full-width:
  en: "`{character}` is a full-width or typographic character. Java needs the ASCII one."
  zh: "`{character}` 是全角或排版用的字符，Java 代码中要用半角字符。"
no-main:
  en: There is nothing to run. Add `public static void main(String[] args)`, or give bare statements.
  zh: 没有可运行的内容。请添加 `public static void main(String[] args)`，或者直接写语句。

# Beyond the simulator.
unsupported:
  en: the simulator does not support `{code}`.
  zh: 模拟器不支持 `{code}`。
too-deep:
  en: the code is nested more deeply than the simulator allows.
  zh: 代码的嵌套层数超过了模拟器的上限。
code-too-large:
  en: the compiled code is larger than the simulator allows.
  zh: 编译出的代码超过了模拟器的大小上限。
constant-too-long:
  en: this constant string is longer than a class file allows.
  zh: 常量字符串过长，超过了 class 文件的上限。
unknown-class:
  en: the class `{name}` is not declared in this file. The simulator reads one file, so any class of your own must be in it.
  zh: 类 `{name}` 没有在本文件中声明。模拟器只读取一个文件，自己写的类都要放在其中。
unknown-library-class:
  en: "`{name}` is not supported by the simulator. This is no mistake in the program."
  zh: "模拟器不支持 `{name}`。这不是程序的错误。"
unknown-library-member:
  en: "`{type}.{name}` is not supported by the simulator, although the JDK has it."
  zh: "JDK 中有 `{type}.{name}`，但模拟器不支持它。"
no-library-overload:
  en: "`{call}` is not supported by the simulator with these arguments. The JDK may have that form, or the arguments may be wrong."
  zh: "模拟器不支持以这些参数调用 `{call}`。可能是 JDK 有这种形式而模拟器没有，也可能是参数有误。"

# Newer than the chosen JDK.
library-parent:
  en: the simulator does not support extending or implementing `{name}`.
  zh: 模拟器不支持继承或实现 `{name}`。
library-supertype:
  en: the simulator does not support using a `{found}` as a `{wanted}`. The JDK may allow it.
  zh: 模拟器不支持把 `{found}` 当作 `{wanted}` 使用，JDK 中可能是允许的。
reserved-package:
  en: a JVM never runs a program in the package `{name}`. Its loaders delegate to their parents first, so a JDK class of the same name wins, and any other class in a `java` package is rejected.
  zh: JVM 不会运行 `{name}` 包中的程序。类加载器先委派给父加载器（双亲委派），所以同名的 JDK 类优先；`java` 包下的其他类则会被拒绝加载。
too-old:
  en: JDK {jdk} does not let programs use `{name}`. Choose --jdk {last}, which does.
  zh: JDK {jdk} 不允许程序使用 `{name}`，可用 --jdk {last} 运行。
too-new:
  en: JDK {jdk} does not have {what}. JDK {first} and later do; choose one with --jdk.
  zh: JDK {jdk} 没有 {what}，JDK {first} 及以上才有，可用 --jdk 选择。
feature-var: "`var`"
feature-record: "`record`"
feature-sealed: "`sealed`"
feature-module-import: "`import module`"
feature-private-interface-method: {en: private interface methods, zh: 接口的私有方法}
feature-resource-variable: {en: "`try` with an existing variable", zh: 以已有变量为资源的 `try`}
feature-anonymous-diamond: {en: "`<>` with an anonymous class", zh: 用于匿名类的 `<>`}
feature-switch-arrows: {en: "`switch` expressions, arrows or lists of cases", zh: "`switch` 表达式、箭头和多值 case"}
feature-text-block: {en: text blocks, zh: 文本块}
feature-local-static-type: {en: "local enums, records or interfaces", zh: 局部枚举、记录和接口}
feature-inner-static: {en: static members of inner classes, zh: 内部类的静态成员}
feature-instanceof-pattern: {en: "`instanceof` patterns", zh: "`instanceof` 模式匹配"}
feature-switch-pattern: {en: "patterns, `null` or qualified names as cases", zh: case 中的模式、`null` 和限定名}
feature-total-pattern: {en: "`instanceof` patterns that always match", zh: 必定匹配的 `instanceof` 模式}
feature-generic-instanceof: {en: "`instanceof` with type arguments", zh: 带类型实参的 `instanceof`}
feature-space-escape: {en: 'the escape `\s`', zh: '转义符 `\s`'}
feature-record-pattern: {en: record patterns, zh: 记录模式}
feature-unnamed-variable: {en: unnamed variables (`_`), zh: 未命名变量（`_`）}
feature-instance-main:
  en: a `main` other than `public static void main(String[] args)`
  zh: "`public static void main(String[] args)` 以外的 `main` 写法"

# Does not compile.
syntax:
  en: syntax error at `{code}`.
  zh: "`{code}` 处有语法错误。"
missing:
  en: "`{token}` is missing."
  zh: 缺少 `{token}`。
bad-literal:
  en: "`{code}` is not a valid literal, or is out of range."
  zh: "`{code}` 不是合法的字面量，或者超出了范围。"
modifiers:
  en: "`{code}` is not allowed here."
  zh: 此处不允许使用修饰符 `{code}`。
misplaced:
  en: "`{code}` cannot stand here."
  zh: "`{code}` 不能出现在这里。"
outside-method:
  en: this statement is outside any method.
  zh: 这条语句不在任何方法中。
not-statement:
  en: "`{code}` is not a statement."
  zh: "`{code}` 不是语句。"
not-variable:
  en: "`{code}` is not a variable."
  zh: "`{code}` 不是变量。"
not-imported:
  en: "`{name}` is not imported. Add `import {package}.{name};`."
  zh: 没有导入 `{name}`。请添加 `import {package}.{name};`。
unknown-variable:
  en: there is no variable `{name}` here.
  zh: 此处找不到变量 `{name}`。
unknown-method:
  en: there is no method `{name}` here.
  zh: 此处找不到方法 `{name}`。
unknown-member:
  en: "`{type}` has no `{name}`."
  zh: "`{type}` 没有 `{name}`。"
no-overload:
  en: no declaration fits the call `{call}`.
  zh: 没有与调用 `{call}` 匹配的声明。
ambiguous:
  en: the call `{call}` fits more than one declaration.
  zh: 调用 `{call}` 有歧义，与多个声明都匹配。
duplicate:
  en: "`{name}` is already defined."
  zh: "`{name}` 重复定义。"
cyclic:
  en: "`{name}` is defined in terms of itself."
  zh: "`{name}` 的定义存在循环。"
private:
  en: "`{name}` is private to `{type}`."
  zh: "`{name}` 是 `{type}` 的私有成员。"
protected:
  en: "`{name}` is protected in `{type}`."
  zh: "`{name}` 是 `{type}` 的受保护成员。"
static-context:
  en: "`{name}` needs an instance, and there is none in a static context."
  zh: 无法从静态上下文中引用非静态的 `{name}`。
before-super:
  en: "`{name}` cannot be used before the superclass constructor has run."
  zh: 父类构造器执行之前不能使用 `{name}`。
needs-outer:
  en: "`{name}` needs an enclosing instance, and there is none here."
  zh: "`{name}` 需要外部类实例，但此处没有。"
forward-reference:
  en: "`{name}` is read before it is declared."
  zh: 非法前向引用：`{name}` 在声明之前就被读取。
mismatch:
  en: "`{found}` cannot be converted to `{wanted}`."
  zh: 类型不兼容：`{found}` 无法转换为 `{wanted}`。
operand:
  en: "`{operator}` cannot be applied to `{types}`."
  zh: 运算符 `{operator}` 不能用于 `{types}`。
void-value:
  en: "`{code}` has no value."
  zh: "`{code}` 没有返回值。"
needs-reference:
  en: a reference type is needed, not `{type}`.
  zh: 此处需要引用类型，而不是 `{type}`。
needs-target:
  en: "`{code}` has no type of its own, and nothing here gives it a fitting one."
  zh: "`{code}` 自身没有类型，此处也推断不出合适的目标类型。"
type-arguments:
  en: "`{code}` should have {count} type arguments."
  zh: "`{code}` 应有 {count} 个类型实参。"
type-arguments-one:
  en: "`{code}` should have one type argument."
  zh: "`{code}` 应有 1 个类型实参。"
erased:
  en: "`{type}` cannot be used here, because type arguments are erased at run time."
  zh: 此处不能使用 `{type}`，因为泛型在运行时会被擦除。
not-array:
  en: "`{type}` is not an array."
  zh: "`{type}` 不是数组。"
not-iterable:
  en: "`{type}` is neither an array nor an Iterable."
  zh: "`{type}` 既不是数组，也不是 Iterable。"
not-constant:
  en: "`{code}` is not a constant."
  zh: "`{code}` 不是常量。"
bad-selector:
  en: these cases cannot be used with a `switch` on `{type}`.
  zh: 这些 case 不能用于 `{type}` 类型的 `switch`。
not-exhaustive:
  en: this `switch` does not give a result for every value.
  zh: 这个 `switch` 没有为所有可能的值给出结果。
unassigned:
  en: "`{name}` might not have been assigned."
  zh: "`{name}` 可能尚未初始化。"
final:
  en: "`{name}` is final and cannot be assigned here."
  zh: "`{name}` 是 final 的，此处不能给它赋值。"
not-effectively-final:
  en: a lambda or an inner class uses `{name}`, so it must be assigned only once.
  zh: lambda 或内部类用到了 `{name}`，它必须是 final 或事实上的 final 变量。
unreachable:
  en: this statement cannot be reached.
  zh: 这条语句无法到达。
missing-return:
  en: a `return` statement is missing.
  zh: 缺少 `return` 语句。
wrong-return:
  en: this `return` does not fit the result type `{type}`.
  zh: 这条 `return` 与返回类型 `{type}` 不符。
missing-result-type:
  en: the method `{name}` has no result type.
  zh: 方法 `{name}` 缺少返回类型。
initialiser-fails:
  en: an initialiser must be able to end normally.
  zh: 初始化块必须能够正常结束。
unhandled:
  en: "`{type}` must be caught, or declared with `throws`."
  zh: 必须捕获 `{type}`，或者用 `throws` 声明。
never-thrown:
  en: nothing in this `try` throws `{type}`.
  zh: 这个 `try` 中不会抛出 `{type}`。
already-caught:
  en: an earlier `catch` already takes `{type}`.
  zh: "`{type}` 已被前面的 `catch` 捕获。"
abstract-new:
  en: "`{type}` cannot be instantiated."
  zh: "`{type}` 不能实例化。"
abstract-call:
  en: "`{name}` is abstract, so it cannot be called through `super`."
  zh: "`{name}` 是抽象方法，不能通过 `super` 调用。"
cannot-inherit:
  en: "`{name}` cannot inherit from `{parent}` in this way."
  zh: "`{name}` 不能以这种方式继承 `{parent}`。"
unimplemented:
  en: "`{name}` does not implement `{method}`."
  zh: "`{name}` 没有实现 `{method}`。"
method-body:
  en: "`{name}` must either have a body or be abstract in an abstract class."
  zh: "`{name}` 要么有方法体，要么是抽象类中的抽象方法。"
overrides-nothing:
  en: "`{name}` overrides nothing, or nothing that the simulator's library has."
  zh: "`{name}` 没有重写任何方法，或者被重写的方法不在模拟器的类库中。"
bad-override:
  en: "`{name}` cannot override the method of `{type}`: check its modifiers, result type and exceptions."
  zh: "`{name}` 不能重写 `{type}` 中的方法：请检查修饰符、返回类型和异常声明。"
bad-escape:
  en: "`{code}` is not a valid Unicode escape. Java reads `\\u` as one even in a comment."
  zh: "`{code}` 不是合法的 Unicode 转义。即使在注释里，Java 也会把 `\\u` 当作转义。"
reserved-name:
  en: "`{name}` cannot be used as a name here."
  zh: 此处不能用 `{name}` 作名称。
ambiguous-name:
  en: "`{name}` could mean a member of `{first}` or of `{second}`."
  zh: "`{name}` 有歧义：`{first}` 和 `{second}` 中都有这个成员。"
unknown-import:
  en: the JDK has no `{name}`. Check the spelling of this import.
  zh: JDK 中没有 `{name}`。请检查这条 import 的拼写。
unknown-package:
  en: "`{name}` is not part of the JDK, and the simulator has no other library. Remove the import if the program can do without it."
  zh: "`{name}` 不属于 JDK，而模拟器没有其他类库。如果程序用不到它，请删除这条 import。"
constructor-call:
  en: "`{code}(...)` must be the first statement of a constructor. JDK 25 allows statements before it, but the simulator does not."
  zh: "`{code}(...)` 必须是构造器的第一条语句。JDK 25 允许在它之前写其他语句，但模拟器不支持。"
bad-var:
  en: "`var` cannot be used in `{code}`."
  zh: "`{code}` 中不能使用 `var`。"
needs-final:
  en: "`{name}` is used as a resource or in a guard, so it must be assigned only once."
  zh: "`{name}` 用作资源或用在 when 条件中，必须是 final 或事实上的 final 变量。"
related-catch:
  en: "`{type}` is a subclass of another type in the same `catch`."
  zh: "`{type}` 是同一个 `catch` 中另一个类型的子类。"
dominated:
  en: "`{code}` can never be chosen, because another case takes all its values."
  zh: "`{code}` 永远不会被选中，因为它的所有值都已被别的 case 匹配。"
bad-case:
  en: "`{code}` is not a valid case of this `switch`."
  zh: "`{code}` 不是这个 `switch` 的合法标签。"
pattern-fall-through:
  en: "`{code}` declares a variable, so no other case may fall through to its statements."
  zh: "`{code}` 声明了模式变量，其他 case 不能贯穿到它的语句。"
not-permitted:
  en: "`{parent}` is sealed, and does not permit `{name}`."
  zh: "`{parent}` 是密封类型，不允许 `{name}` 继承它。"
bad-permits:
  en: "`{name}` cannot permit `{type}`: a sealed type lists each of its direct subtypes once."
  zh: "`{name}` 的 permits 中不能列出 `{type}`：只有密封类型才能列出直接子类型，且每个只列一次。"
sealed-without-subtypes:
  en: "`{name}` is sealed, so it must have a subtype."
  zh: "`{name}` 是密封类型，必须至少有一个子类型。"
needs-sealing:
  en: "`{name}` inherits from a sealed type, so it must be `sealed`, `non-sealed` or, if it is a class, `final`."
  zh: "`{name}` 继承了密封类型，必须声明为 `sealed` 或 `non-sealed`；如果是类，也可以声明为 `final`。"
inherited-conflict:
  en: "`{name}` inherits `{first}` and `{second}`, which conflict."
  zh: "`{name}` 同时继承了 `{first}` 和 `{second}`，两者冲突。"
name-clash:
  en: "`{name}` has the same erasure as a method of `{type}`, but does not override it."
  zh: 名称冲突：`{name}` 与 `{type}` 中的方法擦除后相同，却没有重写它。
static-through-instance:
  en: "`{name}` is static, so here it must be reached through `{type}`, not through an object."
  zh: "`{name}` 是静态方法，此处必须通过 `{type}` 而不是对象来使用。"
bad-super:
  en: "`{code}` does not name a direct supertype whose methods can be called here."
  zh: 此处不能通过 `{code}` 调用方法：它不是可用的直接父类型。
bad-annotation:
  en: "`{code}` does not fit this declaration, or its elements are wrong."
  zh: "`{code}` 不适用于这个声明，或者它的元素有误。"
enum-static:
  en: an enum's constructors and instance initialisers cannot use its static field `{name}`.
  zh: 枚举的构造器和实例初始化代码不能使用它的静态字段 `{name}`。
canonical-constructor:
  en: the canonical constructor of `{name}` must have the components' names and types, be as accessible as the record, declare no exceptions and call no other constructor.
  zh: "`{name}` 的规范构造器必须与各组件同名同类型，访问权限不低于记录本身，并且不能声明异常或调用其他构造器。"
record-constructor:
  en: a further constructor of the record `{name}` must begin with `this(...)`.
  zh: 记录 `{name}` 的其他构造器必须以 `this(...)` 开头。
record-accessor:
  en: the accessor `{name}` must be public and not static, return the component's type and declare no exceptions.
  zh: 访问器 `{name}` 必须是 public 的实例方法，返回组件的类型，并且不能声明异常。
out-of-bounds:
  en: "`{type}` is not within the bounds of the type parameter `{name}`."
  zh: "`{type}` 不在类型参数 `{name}` 的边界之内。"
bad-bound:
  en: "`{type}` cannot be a bound here: only interfaces may follow the first bound, and none may follow a type variable."
  zh: 此处不能以 `{type}` 为边界：第一个边界之后只能是接口，类型变量之后不能再有边界。
undecided-type:
  en: the simulator cannot infer a type that decides which `{name}` is meant. Write the type out.
  zh: 模拟器推断不出用来确定 `{name}` 是哪个方法的类型，请明确写出类型。

# Stopped while running.
limit-steps:
  en: "Stopped at line {line}: the program ran past the simulator's limit of {limit:,} steps. If it is meant to fill the heap, try a smaller -Xmx; if it times a loop, give the loop fewer turns."
  zh: 已在第 {line} 行停止：程序超过了模拟器 {limit:,} 步的上限。如果它是想把堆填满，可以试试调小 -Xmx；如果是在给循环计时，请减少循环次数。
limit-endless:
  en: "Stopped at line {line}: the program is in an endless loop. It keeps coming back to the same state, and the memory that it holds does not grow."
  zh: 已在第 {line} 行停止：程序陷入了死循环。它反复回到同一个状态，持有的内存也不再增长。
limit-sleeps:
  en: "Stopped at line {line}: the program keeps sleeping and waking, and had not ended within the simulator's limit of {limit:,} steps."
  zh: 已在第 {line} 行停止：程序不断地休眠、醒来，到模拟器 {limit:,} 步的上限时仍未结束。
limit-size:
  en: "Stopped at line {line}: simulating this many objects takes more than the limit of {limit} MB of real memory. Try a smaller -Xmx, such as -Xmx20m."
  zh: 已在第 {line} 行停止：模拟这么多对象所需的实际内存超过了 {limit} MB 的上限。可以试试调小 -Xmx，例如 -Xmx20m。
limit-output:
  en: "Stopped at line {line}: the program printed more than the limit of {limit:,} characters."
  zh: 已在第 {line} 行停止：程序的输出超过了 {limit:,} 个字符的上限。
limit-text:
  en: "Stopped at line {line}: a string grew past the simulator's limit of {limit:,} characters. Try a smaller -Xmx."
  zh: 已在第 {line} 行停止：字符串超过了模拟器 {limit:,} 个字符的上限。可以试试调小 -Xmx。
limit-threads:
  en: "Stopped at line {line}: the program has more threads than the simulator's limit of {limit:,}."
  zh: 已在第 {line} 行停止：线程数超过了模拟器 {limit:,} 个的上限。
limit-stack:
  en: "Stopped at line {line}: the stack grew past the simulator's limit of {limit} MB. Try a smaller -Xss."
  zh: 已在第 {line} 行停止：栈超过了模拟器 {limit} MB 的上限。可以试试调小 -Xss。
limit-memory:
  en: "Stopped at line {line}: this computer has too little memory for the simulation. Try a smaller -Xmx."
  zh: 已在第 {line} 行停止：本机内存不足以完成模拟。可以试试调小 -Xmx。
limit-waits-forever:
  en: "Stopped at line {line}: every thread is waiting or asleep for good, so the program would never end."
  zh: 已在第 {line} 行停止：所有线程都在无限期地等待或休眠，程序永远不会结束。
limit-machine:
  en: "Stopped at line {line}: the simulator does not have `{name}`."
  zh: 已在第 {line} 行停止：模拟器中没有 `{name}`。
limit-reflection:
  en: "Stopped at line {line}: the simulator does not support reflection on `{name}`. It has it for a program's top-level and static nested classes."
  zh: 已在第 {line} 行停止：模拟器不支持对 `{name}` 使用反射，只支持程序自己的顶层类和静态嵌套类。
limit-reflective-misuse:
  en: "Stopped at line {line}: a real JVM throws an exception here, since `{name}` cannot be used with these values. The simulator does not have that exception's message."
  zh: 已在第 {line} 行停止：`{name}` 不能这样使用，真实 JVM 会在这里抛出异常，而模拟器没有这个异常的消息。
limit-wild-access:
  en: "Stopped at line {line}: `Unsafe` is used on something other than allocated memory, an array's elements, or a field of the program with its own type. A real JVM may crash or give any value."
  zh: 已在第 {line} 行停止：`Unsafe` 访问的既不是已分配的内存或数组元素，也不是程序中类型相符的字段。真实 JVM 可能崩溃，也可能给出任意值。
limit-wild-buffer:
  en: "Stopped at line {line}: this direct buffer's memory has been freed. A real JVM may crash or give any value."
  zh: 已在第 {line} 行停止：这个直接缓冲区的内存已经释放。真实 JVM 可能崩溃，也可能给出任意值。
limit-layout:
  en: "Stopped at line {line}: the simulator does not know the layout of `{name}`."
  zh: 已在第 {line} 行停止：模拟器不知道 `{name}` 的内存布局。
limit-malformed-bytes:
  en: "Stopped at line {line}: these bytes are not valid {name}, and the simulator does not know how the JDK would garble them."
  zh: 已在第 {line} 行停止：这些字节不是有效的 {name}，模拟器不知道 JDK 会把它们解码成什么样的乱码。
limit-pattern:
  en: "Stopped at line {line}: the simulator does not support the pattern `{pattern}`."
  zh: 已在第 {line} 行停止：模拟器不支持模式 `{pattern}`。
bug:
  en: "This is a bug in studyjvm, not in the program: the simulator failed with {error} at {place}. Please report it, with the program and the command."
  zh: 这是 studyjvm 自身的 bug，不是程序的问题：模拟器在 {place} 处出现了 {error}。请附上程序和命令向我们反馈。
limit-class-name:
  en: "Stopped at line {line}: the simulator does not know which of the JDK's internal classes this `{name}` has."
  zh: 已在第 {line} 行停止：模拟器不知道这个 `{name}` 对应 JDK 的哪个内部类。
limit-stack-trace:
  en: "Stopped at line {line}: this stack trace passes through the JDK or through a method that javac generates, and the simulator does not have those frames. `printStackTrace()` without arguments shows the rest."
  zh: 已在第 {line} 行停止：这个调用栈经过了 JDK 内部或 javac 生成的方法，模拟器没有这些栈帧。不带参数的 `printStackTrace()` 可以显示其余部分。
limit-tree-bins:
  en: "Stopped at line {line}: this hash map has turned a crowded bucket into a tree, and the simulator does not know the order of iteration after that."
  zh: 已在第 {line} 行停止：这个哈希表已把冲突过多的桶转成红黑树，模拟器无法给出此后的遍历顺序。
limit-queue-changed:
  en: "Stopped at line {line}: the simulator does not support changing a concurrent queue while iterating over it."
  zh: 已在第 {line} 行停止：模拟器不支持在遍历并发队列的同时修改它。
limit-stream-source-changed:
  en: "Stopped at line {line}: the simulator does not support changing a collection while a stream reads it. A real JDK usually throws an exception."
  zh: 已在第 {line} 行停止：模拟器不支持在 Stream 读取集合的同时修改该集合。真实的 JDK 通常会抛出异常。
limit-unsound-order:
  en: "Stopped at line {line}: this comparator does not return 0 for a tie, so the simulator cannot tell how the JDK would sort 32 or more elements."
  zh: 已在第 {line} 行停止：这个比较器在两者相等时没有返回 0，模拟器无法确定 JDK 对 32 个及以上元素的排序结果。
limit-estimated-size:
  en: "Stopped at line {line}: the simulator only estimates the size of `{name}`, and the program keeps enough of them to change its collections."
  zh: 已在第 {line} 行停止：模拟器对 `{name}` 的大小只是估计，而程序保留了大量这种对象，足以改变 GC 的结果。
limit-recursive-update:
  en: "Stopped at line {line}: the simulator does not support changing this map from inside `{name}`."
  zh: 已在第 {line} 行停止：模拟器不支持在 `{name}` 内部修改同一个 Map。

# Notes on what differs between real runs. {results} is a list of aspects.
aspect-output:
  en: the output
  zh: 输出
aspect-error:
  en: the error
  zh: 是否出错
aspect-counts:
  en: the counts of collections
  zh: 回收次数
aspect-fate:
  en: an object's fate
  zh: 对象的去向
aspects-comma:
  en: "{first}, {rest}"
  zh: "{first}、{rest}"
aspects-or:
  en: "{first} or {rest}"
  zh: "{first}或{rest}"
varies-finalizer-race:
  en: "Line {line} races the JVM's own threads: finalizers and cleaners may run earlier, later or never, unless the program sleeps after the collection. This may change {results}."
  zh: 第 {line} 行与 JVM 的后台线程存在竞争：除非在 GC 之后 sleep 一下，否则 finalize() 和 Cleaner 可能更早、更晚执行，甚至不执行。可能变化的结果：{results}。
varies-finalizer-order:
  en: "Several finalizers or cleaning actions are due at once, and a real JVM may run them in another order. This may change {results}."
  zh: 有多个 finalize() 或清理动作同时待执行，真实 JVM 的执行顺序可能不同。可能变化的结果：{results}。
varies-queue-race:
  en: "Line {line} looks at a reference queue right after a collection. On a real JVM the reference may not have arrived yet. This may change {results}."
  zh: 第 {line} 行在 GC 之后立即查看引用队列。在真实 JVM 上，引用可能还没有入队。可能变化的结果：{results}。
varies-threads:
  en: "At line {line} several threads can run. This is one possible order. This may change {results}."
  zh: 第 {line} 行处有多个线程可以运行，这里只是其中一种可能的顺序。可能变化的结果：{results}。
varies-stack-depth:
  en: "The depth at which the stack overflows is an estimate for interpreted frames. On a real JVM it changes from run to run, and can be many times greater once the JIT has compiled the method. This may change {results}."
  zh: 栈溢出时的深度是按解释执行的栈帧估计的。在真实 JVM 上它每次运行都不同，方法被 JIT 编译后还可能深很多倍。可能变化的结果：{results}。
varies-class-name:
  en: "Line {line} uses the name of a lambda's class, which a real JVM makes up as it runs. This may change {results}."
  zh: 第 {line} 行用到了 lambda 的类名，它是真实 JVM 在运行时生成的。可能变化的结果：{results}。
varies-compiled:
  en: "By line {line} a real JVM may have JIT-compiled this method, unless run with -Xint. Compiled code lets go of a variable's object once that value will not be read again, so the object may be freed sooner than here. This may change {results}."
  zh: 运行到第 {line} 行时，真实 JVM 可能已经即时编译（JIT）了这个方法（加上 -Xint 可以避免）。编译后，局部变量的值只要不再被读取，就不能阻止对象被回收，所以对象可能比这里更早释放。可能变化的结果：{results}。
varies-identity-hash:
  en: "Line {line} uses an identity hash code, which is another number on a real JVM. This may change {results}."
  zh: 第 {line} 行用到了对象的默认哈希值，真实 JVM 上的数值会不同。可能变化的结果：{results}。
varies-hash-order:
  en: "At line {line} the order of iteration depends on hash codes that differ between JVMs. This may change {results}."
  zh: 第 {line} 行的遍历顺序取决于哈希值，在不同的 JVM 上会不同。可能变化的结果：{results}。
varies-random:
  en: "Line {line} draws random numbers without a seed. This is one possible run. This may change {results}."
  zh: 第 {line} 行使用了没有种子的随机数，这里只是其中一种可能的结果。可能变化的结果：{results}。
varies-time:
  en: "Line {line} reads a simulated clock, so times are not real. This may change {results}."
  zh: 第 {line} 行读取的是模拟时钟，时间并不真实。可能变化的结果：{results}。
varies-memory:
  en: "Line {line} reads the free memory, which varies with what the JVM's own threads have taken. This may change {results}."
  zh: 第 {line} 行读取了空闲内存，它会随 JVM 自身线程占用的内存而变化。可能变化的结果：{results}。
varies-interned:
  en: "Line {line} interns text that some builds of the JDK have already interned by the time `main` starts. This may change {results}."
  zh: 第 {line} 行 intern 的字符串，在某些 JDK 发行版中早在 `main` 开始之前就已进入字符串常量池。可能变化的结果：{results}。
varies-last-digit:
  en: "Line {line} calls a `Math` function whose last digit differs between JVMs and processors. This may change {results}."
  zh: 第 {line} 行调用的 `Math` 函数，其结果的最后一位因 JVM 和处理器而异。可能变化的结果：{results}。
varies-allocated:
  en: "Line {line} reads how much a thread has allocated. The difference between two readings is exact for the program's own objects, but the JVM's work adds to it. This may change {results}."
  zh: 第 {line} 行读取了线程已分配的字节数。对程序自己的对象，两次读数之差是准确的，但 JVM 自身的工作也会计入。可能变化的结果：{results}。
varies-header:
  en: "Line {line} reads an object's header, in which addresses and hashes are made up here. This may change {results}."
  zh: 第 {line} 行读取了对象头，其中的地址和哈希值在这里是虚构的。可能变化的结果：{results}。
varies-histogram:
  en: "Line {line} takes a histogram of the heap. Here it has only the program's objects; a real one has the JVM's too. This may change {results}."
  zh: 第 {line} 行获取了堆的直方图。这里只包含程序的对象，真实的直方图还包含 JVM 自身的对象。可能变化的结果：{results}。
varies-jol:
  en: "Line {line} uses JOL, shown here as its version 0.17. Offsets and sizes are exact. Addresses and hashes are made up, a JDK class's field values may be missing, and the real JOL allocates much itself. This may change {results}."
  zh: 第 {line} 行使用了 JOL，这里按 0.17 版的格式显示。偏移量和大小是准确的；地址和哈希值是虚构的，JDK 类的字段值可能缺失，真实的 JOL 自己还会分配不少内存。可能变化的结果：{results}。
varies-logging:
  en: "Line {line} writes a log record, whose time is made up here. A real JDK makes several KB of garbage for each record. This may change {results}."
  zh: 第 {line} 行写了一条日志，其中的时间在这里是虚构的。真实的 JDK 每写一条日志还会产生数 KB 的垃圾。可能变化的结果：{results}。
varies-proxy:
  en: "Line {line} makes a dynamic proxy. A real JVM generates a class for it, which takes memory and may get another name. This may change {results}."
  zh: 第 {line} 行创建了动态代理。真实 JVM 会为它生成一个类，这会占用内存，类名也可能不同。可能变化的结果：{results}。
varies-thread-dump:
  en: "Line {line} reads a thread's stack. Only the program's own threads and frames are here; a real JVM lists the JDK's too. This may change {results}."
  zh: 第 {line} 行读取了线程栈。这里只有程序自己的线程和栈帧，真实 JVM 还会列出 JDK 的线程和栈帧。可能变化的结果：{results}。
varies-rewritten:
  en: "Line {line} changes a string or a box that the JVM takes to be constant. A real JVM shares these with its own code, and may keep an old value or hash. This may change {results}."
  zh: 第 {line} 行修改了 JVM 认为不可变的字符串或包装对象。真实 JVM 自己的代码也共用这些对象，还可能沿用旧的值或哈希码。可能变化的结果：{results}。
varies-members:
  en: "Line {line} lists methods or constructors. A real JVM lists them in no fixed order, with any that the compiler added. This may change {results}."
  zh: 第 {line} 行列出了方法或构造器。真实 JVM 列出它们的顺序不固定，还会包含编译器添加的成员。可能变化的结果：{results}。
varies-native-memory:
  en: "Line {line} takes memory outside the heap, which no JVM flag limits. Its address, its first contents and when it runs out depend on the machine. This may change {results}."
  zh: 第 {line} 行申请了堆外内存，它不受任何 JVM 参数的限制。它的地址、初始内容以及何时耗尽都与具体机器有关。可能变化的结果：{results}。
varies-machine:
  en: "Line {line} reads something that depends on the machine. This may change {results}."
  zh: 第 {line} 行读取的值与具体机器有关。可能变化的结果：{results}。
varies-finalizer-at-exit:
  en: "A finalizer is still due when the program ends. Here it runs, but a real JVM does not wait for the `Finalizer` thread, a daemon, and may exit first. This may change {results}."
  zh: 程序结束时还有 finalize() 没有执行。这里让它执行了，但 `Finalizer` 是守护线程，真实 JVM 不会等它，可能先退出。可能变化的结果：{results}。
varies-daemon-at-exit:
  en: "Another thread, such as a daemon or a cleaner, can still run when the program ends. A real JVM does not wait for it, so it may get further or less far than here. This may change {results}."
  zh: 程序结束时还有其他线程（如守护线程或 Cleaner）可以运行。真实 JVM 不会等它，它执行到哪一步并不确定。可能变化的结果：{results}。
varies-missing-message:
  en: "Line {line} reads the message of an exception that the JVM raised inside the JDK's code. Here it has none; a real JVM says what was null or out of range. This may change {results}."
  zh: 第 {line} 行读取了 JVM 在 JDK 代码内部抛出的异常的消息。这里该异常没有消息，真实的 JVM 会说明什么为 null 或越界。可能变化的结果：{results}。
varies-compiled-throw:
  en: "By line {line} the JVM has thrown thousands of exceptions. JIT-compiled code may then throw one that has no message and no stack trace. This may change {results}."
  zh: 运行到第 {line} 行时，JVM 已经抛出了几千次异常。即时编译后的代码可能改为抛出不带消息和调用栈的异常。可能变化的结果：{results}。
varies-identity-text:
  en: "Line {line} turns an object into text with its identity hash code, which is another number on a real JVM. This may change {results}."
  zh: 第 {line} 行把对象转成了带默认哈希值的字符串，真实 JVM 上的数值会不同。可能变化的结果：{results}。
