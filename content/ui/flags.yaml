and-then:
  en: "{earlier}, {jdk}"
  zh: "{earlier}、{jdk}"
or-last:
  en: "{earlier} or {jdk}"
  zh: "{earlier} 或 {jdk}"
unknown-jdk:
  en: JDK {jdk} is not modelled. Choose {jdks}.
  zh: 不支持 JDK {jdk}。请选择 {jdks}。
unconfirmed:
  en: No real JDK has confirmed this. JDK {jdk} is modelled as its announced defaults over the rules of JDK {base}.
  zh: 此结果未经真实 JDK 验证。JDK {jdk} 是在 JDK {base} 的规则上套用其公布的默认值来模拟的。
unconfirmed-has-no-keys:
  en: No real JDK {jdk} has confirmed our answers, so only `run`, `lab` and `layout` take it. Choose {jdks}.
  zh: 我们的答案尚未经真实的 JDK {jdk} 验证，所以只有 `run`、`lab` 和 `layout` 支持它。请选择 {jdks}。
option:
  en: option
  zh: 选项
unknown:
  en: "{flag} is not a flag that studyjvm knows, so it cannot tell what a JVM would do with it. Leave it out."
  zh: studyjvm 不认识参数 {flag}，无法判断 JVM 会如何处理它。请去掉这个参数。
misspelt:
  en: "{flag} is not a flag that studyjvm knows. Did you mean {nearest}?"
  zh: studyjvm 不认识参数 {flag}。你要写的是 {nearest} 吗？
other-release:
  en: "JDK {jdk} refuses to start with {flag}. Leave it out, or choose a JDK that takes it with --jdk ({others})."
  zh: JDK {jdk} 不识别 {flag}，会拒绝启动。请去掉它，或用 --jdk 选择支持它的版本（{others}）。
removed:
  en: JDK {jdk} refuses to start with {flag}, which was removed before JDK 8. Leave it out.
  zh: "{flag} 在 JDK 8 之前就已移除，JDK {jdk} 会拒绝启动。请去掉它。"
diagnostic:
  en: JDK {jdk} takes {flag} only after -XX:+UnlockDiagnosticVMOptions.
  zh: 在 JDK {jdk} 上，{flag} 必须写在 -XX:+UnlockDiagnosticVMOptions 之后。
experimental:
  en: JDK {jdk} takes {flag} only after -XX:+UnlockExperimentalVMOptions.
  zh: 在 JDK {jdk} 上，{flag} 必须写在 -XX:+UnlockExperimentalVMOptions 之后。
bad-number:
  en: JDK {jdk} refuses {flag}. Write a whole number, with k, m or g right after it for a size, as in -Xmx20m.
  zh: JDK {jdk} 不接受 {flag}。请写整数；表示大小时紧跟 k、m 或 g，例如 -Xmx20m。
out-of-range:
  en: JDK {jdk} refuses {flag}. The value must be from {low} to {high}.
  zh: JDK {jdk} 不接受 {flag}。取值范围是 {low} 到 {high}。
too-low:
  en: JDK {jdk} refuses {flag}. The value must be at least {low}.
  zh: JDK {jdk} 不接受 {flag}。取值至少为 {low}。
not-a-multiple:
  en: JDK {jdk} refuses {flag}. The value must be a multiple of {step}.
  zh: JDK {jdk} 不接受 {flag}。取值必须是 {step} 的倍数。
not-a-choice:
  en: "JDK {jdk} refuses {flag}. The value must be one of: {choices}."
  zh: JDK {jdk} 不接受 {flag}。取值只能是：{choices}。
log-tag:
  en: JDK {jdk} refuses to start with {flag}, because "{text}" is not one of its log tags. `java -Xlog:help` lists them.
  zh: “{text}”不是 JDK {jdk} 的日志标签，使用 {flag} 时它会拒绝启动。可用 `java -Xlog:help` 查看全部标签。
log-tag-set:
  en: JDK {jdk} refuses to start with {flag}. "{text}" must join at most five tags, each of them once.
  zh: 使用 {flag} 时 JDK {jdk} 会拒绝启动。“{text}”最多只能组合五个标签，且不能重复。
log-level:
  en: JDK {jdk} refuses to start with {flag}, because "{text}" is not a log level. Use off, trace, debug, info, warning or error.
  zh: “{text}”不是日志级别，使用 {flag} 时 JDK {jdk} 会拒绝启动。请使用 off、trace、debug、info、warning 或 error。
log-output:
  en: JDK {jdk} refuses to start with {flag}, because "{text}" is not a log output. Use stdout, stderr or file=gc.log.
  zh: “{text}”不是有效的日志输出位置，使用 {flag} 时 JDK {jdk} 会拒绝启动。请使用 stdout、stderr 或 file=gc.log。
log-decorator:
  en: JDK {jdk} refuses to start with {flag}, because "{text}" is not a log decorator, such as time, uptime, level or tags.
  zh: “{text}”不是日志修饰符（如 time、uptime、level、tags），使用 {flag} 时 JDK {jdk} 会拒绝启动。
log-option:
  en: JDK {jdk} refuses to start with {flag}, because of "{text}". A log file takes options such as filecount=5,filesize=10m.
  zh: 输出选项“{text}”无效，使用 {flag} 时 JDK {jdk} 会拒绝启动。日志文件的选项形如 filecount=5,filesize=10m。
log-file-name:
  en: JDK {jdk} refuses to start with {flag}. The file's name may hold letters, digits, "-", "_" and ".", and %p and %t once each.
  zh: 使用 {flag} 时 JDK {jdk} 会拒绝启动。文件名只能包含英文字母、数字、“-”、“_”和“.”，%p 和 %t 各限一次。
log-help:
  en: With -Xlog:help a JVM prints its help and runs no program. Leave it out.
  zh: 使用 -Xlog:help 时 JVM 只输出帮助信息，不会运行程序。请去掉它。
metaspace-too-small:
  en: JDK {jdk} refuses to start with {flag}, which is too little Metaspace for its own classes.
  zh: "{flag} 给出的元空间太小，放不下 JDK {jdk} 自身的类，它会拒绝启动。"
metaspace-not-modelled:
  en: With {flag}, JDK {jdk} may collect or fail for lack of Metaspace, which is not modelled. Use at least {needed}m, or leave it out.
  zh: 使用 {flag} 时，JDK {jdk} 可能因元空间不足而触发 GC 或出错，而模拟器不模拟元空间。请至少设为 {needed}m，或去掉它。
heap-too-large:
  en: JDK {jdk} refuses to start, because the heap (-Xmx) is larger than a process can address.
  zh: 堆（-Xmx）超出了进程的地址空间，JDK {jdk} 会拒绝启动。
alignment:
  en: JDK {jdk} refuses -XX:ObjectAlignmentInBytes={alignment}. The value must be a power of 2.
  zh: JDK {jdk} 不接受 -XX:ObjectAlignmentInBytes={alignment}。取值必须是 2 的幂。
initial-above-maximum:
  en: JDK {jdk} refuses to start, because the initial heap (-Xms) is larger than the maximum (-Xmx).
  zh: 初始堆（-Xms）大于最大堆（-Xmx），JDK {jdk} 会拒绝启动。
heap-too-small:
  en: JDK {jdk} refuses to start in so small a heap. A size with no unit is in bytes; for megabytes write -Xmx20m.
  zh: 堆太小，JDK {jdk} 会拒绝启动。不带单位的大小按字节计；表示 MB 请写成 -Xmx20m。
young-too-small:
  en: The young generation is too small for the objects that JDK {jdk} makes as it starts. Raise -Xmn or -Xmx.
  zh: 新生代太小，放不下 JDK {jdk} 启动时创建的对象。请调大 -Xmn 或 -Xmx。
stack-size:
  en: JDK {jdk} refuses this stack size (-Xss). On 64-bit Linux it must be from {smallest}k to 1g.
  zh: JDK {jdk} 不接受这个栈大小（-Xss）。在 64 位 Linux 上，取值范围是 {smallest}k 到 1g。
several-collectors:
  en: JDK {jdk} refuses to start with more than one collector ({collectors}).
  zh: 同时指定了多个收集器（{collectors}），JDK {jdk} 会拒绝启动。
other-collector:
  en: "{collector} is not simulated. Choose one of the collectors that are: {simulated}. To see object sizes under it, use `studyjvm layout`."
  zh: 模拟器不支持 {collector}。请改用支持的收集器：{simulated}。要查看该收集器下的对象大小，请用 `studyjvm layout`。
not-modelled:
  en: "{flag} is a real flag that can change the result, and it is not modelled. Leave it out."
  zh: "{flag} 是真实存在的参数，可能改变结果，但模拟器没有实现它。请去掉它。"
deprecated:
  en: JDK {jdk} warns that {flag} is deprecated, and still obeys it.
  zh: JDK {jdk} 会警告 {flag} 已弃用，但它仍然生效。
no-log:
  en: "{flags}: of what this asks for, only the usual lines of a GC log are simulated."
  zh: "{flags}：它要求的输出中，这里只模拟 GC 日志的常见行。"
no-log-file:
  en: "{flags}: no file is written. The report shows the log instead."
  zh: "{flags}：这里不写文件，日志显示在报告中。"
lists-defaults:
  en: "-XX:+PrintFlagsInitial: a real JVM lists every flag's default and exits, without running the program. Here the program runs as it would without this flag."
  zh: "-XX:+PrintFlagsInitial：真实 JVM 会列出所有参数的默认值后直接退出，不运行程序。这里按没有这个参数的情况运行程序。"
lists-values:
  en: "-XX:+PrintFlagsFinal: a real JVM first lists the values of several hundred flags. Among them would be {values}."
  zh: "-XX:+PrintFlagsFinal：真实 JVM 会先列出几百个参数的最终值，其中包括 {values}。"
no-command:
  en: "{flags}: no command is run here. A real JVM runs it at the first `OutOfMemoryError`, and it may print something or end the program."
  zh: "{flags}：这里不执行命令。真实 JVM 会在第一次 `OutOfMemoryError` 时执行它，命令可能产生输出，也可能结束程序。"
no-dump:
  en: "{flags}: no heap dump is written here. The end of the report lists what each space holds."
  zh: "{flags}：这里不生成堆转储文件，报告末尾会列出各空间中的对象。"
no-effect:
  en: "{flags}: ignored here. A real JVM takes this, and it may change its timing or what it reports."
  zh: "{flags}：这里不起作用。真实的 JVM 接受它，耗时或 JVM 自己输出的信息可能因此不同。"
no-metaspace:
  en: "{flags}: no effect here, since that is room enough for the classes of a one-file program."
  zh: "{flags}：这个大小足够容纳单文件程序的类，所以在这里不起作用。"
ignored:
  en: JDK {jdk} ignores {flag}, with a warning.
  zh: JDK {jdk} 会忽略 {flag}，并给出警告。
young-fills-heap:
  en: The young generation asked for is as large as the whole heap. The JVM warns and makes it smaller.
  zh: 指定的新生代不小于整个堆，JVM 会给出警告并把它缩小。
young-fills-initial-heap:
  en: The young generation asked for is as large as the initial heap (-Xms), so it starts smaller.
  zh: 指定的新生代不小于初始堆（-Xms），所以启动时的新生代会比指定值小。
heap-too-large-to-compress:
  en: The heap is too large for compressed oops. The JVM warns and switches them off.
  zh: 堆太大，无法使用压缩指针，JVM 会给出警告并将其关闭。
class-pointers-need-oops:
  en: On JDK {jdk} compressed class pointers need compressed oops. The JVM warns and switches them off.
  zh: 在 JDK {jdk} 上，压缩类指针依赖压缩指针，JVM 会给出警告并将其关闭。
compact-needs-class-pointers:
  en: Compact headers need compressed class pointers. The JVM warns and switches them off.
  zh: 紧凑对象头依赖压缩类指针，JVM 会给出警告并将其关闭。
default-collector:
  en: No collector flag, so this is {collector}, the default of JDK {jdk} on a machine with several cores.
  zh: 未指定收集器，所以使用 {collector}，即 JDK {jdk} 在多核机器上的默认收集器。
minimum-too-large:
  en: JDK {jdk} refuses to start, because -XX:MinHeapSize is larger than the initial or the maximum heap. -Xms sets that minimum too.
  zh: -XX:MinHeapSize 大于初始堆或最大堆，JDK {jdk} 会拒绝启动。-Xms 也会设置这个最小值。
needs-point:
  en: JDK {jdk} refuses {flag}, because it wants a decimal point. Write {flag}.0.
  zh: JDK {jdk} 要求这个值带小数点，不接受 {flag}。请写成 {flag}.0。
deduplication:
  en: String deduplication is not simulated. On a real JVM, equal strings that survive a few collections come to share one array, which frees memory. This may change {results}.
  zh: 这里不模拟字符串去重。在真实 JVM 上，内容相同的字符串熬过几次 GC 后会共用同一个数组，从而省出内存。可能变化的结果：{results}。
no-maximum:
  en: "No -Xmx, so a machine with {memory} GB is assumed: the heap starts at {initial} MB and may grow to {largest} MB."
  zh: 未指定 -Xmx，按 {memory} GB 内存的机器计算：堆初始为 {initial} MB，最大 {largest} MB。
no-initial:
  en: "No -Xms, so a machine with {memory} GB is assumed: the heap starts at {initial} MB."
  zh: 未指定 -Xms，按 {memory} GB 内存的机器计算：堆初始为 {initial} MB。
