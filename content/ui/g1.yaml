# Pauses. These go before the entries of the same name in heap.yaml.
concurrent-start:
  en: "GC {number}, young (Concurrent Start), {where}: {cause}"
  zh: 第 {number} 次 GC（Young GC，并发标记开始，{where}）：{cause}
mixed:
  en: "GC {number}, mixed, {where}: {cause}"
  zh: 第 {number} 次 GC（Mixed GC，{where}）：{cause}
remark:
  en: "GC {number}, Remark, {where}: {cause}"
  zh: 第 {number} 次 GC（最终标记 Remark，{where}）：{cause}
cleanup:
  en: "GC {number}, Cleanup, {where}: {cause}"
  zh: 第 {number} 次 GC（清理 Cleanup，{where}）：{cause}
cause-eden-full:
  en: eden is full and may take no more regions
  zh: Eden 已满，不能再占用新的 Region
cause-preventive:
  en: taking more regions might leave too few to copy the survivors into
  zh: 再占用 Region，剩下的可能不够存放复制出来的存活对象（预防性回收）
cause-occupancy:
  en: a humongous object of {size} would fill the heap past the limit for marking
  zh: 再分配 {size} 的大对象，堆占用就会超过并发标记的阈值
cause-no-free-run:
  en: no run of free regions holds {size}
  zh: 没有足够的连续空闲 Region 存放 {size}
cause-old-full:
  en: the young pause did not free the regions that the allocation needs
  zh: Young GC 之后仍没有这次分配所需的 Region
cause-last-resort:
  en: a last try, which clears soft references and packs every region
  zh: 最后一次尝试：清除软引用，并压缩每一个 Region
cause-evacuation-failed:
  en: no free region was left to copy into
  zh: 没有空闲 Region 可供复制（转移失败）
cause-marking-ended:
  en: concurrent marking has come to its end
  zh: 并发标记已经结束

# Moves, named ACTION-REASON
allocated-humongous:
  en: "Allocated in humongous regions of its own, being larger than half a region: {what}."
  zh: 超过半个 Region，作为大对象独占 Humongous Region：{what}。
copied-old-region:
  en: "Copied out of the old regions in the collection set: {what}."
  zh: 从回收集里的老年代 Region 复制出来：{what}。
copied-humongous:
  en: "Moved to lower regions, so that the free ones join up: {what}."
  zh: 移到地址更低的 Region，让空闲 Region 连成一片：{what}。
promoted-overflow:
  en: "Promoted, since the survivor regions had run out: {what}."
  zh: Survivor Region 已用完，提前晋升到老年代：{what}。
promoted-in-place:
  en: "Evacuation failed, with no free region to copy into. Left in a region that becomes old: {what}."
  zh: 没有空闲 Region 可供复制，转移失败；对象留在原处，所在 Region 改为老年代：{what}。
freed-eager-reclaim:
  en: "Freed by eager reclaim, as humongous arrays of primitives are once nothing refers to them: {what}."
  zh: 基本类型的大数组一旦无人引用，Young GC 就顺带回收（eager reclaim）：{what}。
freed-dead-region:
  en: "Freed with its whole region, in which marking found nothing alive: {what}."
  zh: 标记发现所在 Region 没有存活对象，整个 Region 被回收：{what}。
freed-marked-dead:
  en: "Found dead by marking. The room comes back when its region is collected: {what}."
  zh: 被标记为垃圾，所占空间要等所在 Region 被回收时才释放：{what}。

# Decisions
over-limit:
  en: >-
    Old and humongous regions take {used}. Another {request} would pass {limit}, which is
    InitiatingHeapOccupancyPercent ({percent}%) of the heap.
  zh: 老年代和大对象已占 {used}，再加 {request} 就超过 {limit}，即堆的 {percent}%（InitiatingHeapOccupancyPercent）。
cycle-requested:
  en: >-
    Old and humongous regions take {used}, more than {percent}% of the heap ({limit}), so the next young pause
    starts a marking cycle.
  zh: 老年代和大对象已占 {used}，超过堆的 {percent}%（{limit}），下一次 Young GC 将启动并发标记。
cycle-started:
  en: Concurrent marking begins. It will find what is garbage at this moment, while the program runs on.
  zh: 并发标记开始：程序继续运行，标记要找的是此刻已经成为垃圾的对象。
cycle-undone:
  en: Old and humongous regions now take {used}, within the limit, so the cycle is undone and nothing is marked.
  zh: 老年代和大对象现在只占 {used}，没有超过阈值，本轮并发标记撤销（Undo Cycle）。
cycle-abandoned:
  en: The marking cycle that was running is abandoned.
  zh: 正在进行的并发标记被放弃。
cycle-mixed-ahead:
  en: "Old regions with enough garbage for mixed pauses to collect: {count}."
  zh: 有 {count} 个老年代 Region 垃圾较多，留给随后的 Mixed GC 回收。
cycle-prepares-mixed:
  en: This is the last pause for young regions alone (Prepare Mixed). Mixed pauses follow.
  zh: 这是 Mixed GC 之前的最后一次 Young GC（Prepare Mixed）。
untracked:
  en: >-
    The humongous objects that remain lose their remembered sets, so no young pause can free them until a marking
    cycle has run.
  zh: 留下的大对象失去了记忆集；在下一轮并发标记完成之前，Young GC 无法回收它们。
no-candidates:
  en: No old region that G1 has finished filling is less than {percent}% alive, so no mixed pause follows.
  zh: 已填充完毕的老年代 Region 中，没有存活率低于 {percent}% 的，因此不进行 Mixed GC。
no-mixed:
  en: Collecting old regions would free no more than {percent}% of the heap, so no mixed pause follows.
  zh: 回收老年代 Region 腾出的空间不超过堆的 {percent}%，因此不进行 Mixed GC。
collection-set:
  en: The collection set is every young region and the {count} old ones with the most garbage.
  zh: 回收集包括全部新生代 Region，以及垃圾最多的 {count} 个老年代 Region。
collection-set-one:
  en: The collection set is every young region and the old one with the most garbage.
  zh: 回收集包括全部新生代 Region，以及垃圾最多的那个老年代 Region。
first-eden:
  en: >-
    Eden could take {count} of the regions. That turns on the number of GC threads, taken here to be {threads}
    (-XX:ParallelGCThreads).
  zh: Eden 这次最多可占 {count} 个 Region。这取决于 GC 线程数，这里假定为 {threads}（-XX:ParallelGCThreads）。
next-eden-fixed:
  en: Survivor regions count towards the young size, so the next eden may take {count} of the regions.
  zh: Survivor Region 也计入新生代大小，下一轮 Eden 最多可占 {count} 个 Region。
next-eden:
  en: The next eden may take {count} of the regions, going by the free room and the pause goal of {goal} ms.
  zh: 按空闲空间和 {goal} ms 的停顿目标，下一轮 Eden 最多可占 {count} 个 Region。
heap-grew:
  en: The heap grows from {before} MB to {after} MB.
  zh: 堆从 {before} MB 扩大到 {after} MB。
heap-resized:
  en: The heap changes from {before} MB to {after} MB, to keep between {least}% and {most}% of it free.
  zh: 为使空闲比例保持在 {least}% 到 {most}% 之间，堆从 {before} MB 调整为 {after} MB。

# The grid of regions
before:
  en: before
  zh: 回收前
after:
  en: after
  zh: 回收后
archive:
  en: class archive
  zh: 类数据存档
uncommitted:
  en: not committed
  zh: 未提交
region-size:
  en: regions of {size}
  zh: 每个 Region {size}

# The life of one object
why-humongous:
  en: It is larger than half a region, so it was allocated in {count} humongous regions of its own.
  zh: 它超过半个 Region，作为大对象独占 {count} 个 Humongous Region。
why-humongous-one:
  en: It is larger than half a region, so it was allocated in a humongous region of its own.
  zh: 它超过半个 Region，作为大对象独占 1 个 Humongous Region。
why-garbage-in-old:
  en: >-
    {when} no root leads to it, but it is in old, where only a marking cycle or a full collection
    finds garbage.
  zh: "{when}它已不可达，但它在老年代，要等并发标记或 Full GC 才会被发现。"

noise-no-region:
  en: "GC {pause} leaves no free region. Until one is freed, a real JVM throws `OutOfMemoryError` wherever it needs an object of its own, as it does to load a class. This may change {results}."
  zh: GC {pause} 之后没有空闲的 Region。在腾出 Region 之前，真实 JVM 只要自己需要创建对象（例如加载类），就会抛出 `OutOfMemoryError`。可能变化的结果：{results}。
noise-regions:
  en: The regions that a young pause leaves change with the JVM's own objects, or with the order of copying.
  zh: Young GC 之后各区的 Region 数会随 JVM 自身的对象或复制顺序而变化。

# Why a real run may differ from some pause on
until-evacuation-failure:
  en: that pause runs out of regions, and which objects stay behind turns on the order of copying
  zh: 这次停顿用尽了空闲 Region，哪些对象留在原处取决于复制的先后
until-concurrent-cycle:
  en: that pause starts a concurrent cycle, whose threads race the program
  zh: 这次停顿启动了并发周期，后台线程与程序谁快谁慢并不确定
until-eden-resized:
  en: G1 sizes each later eden from the times that it measures, unless -Xmn fixes the young size
  zh: 没有用 -Xmn 固定新生代时，G1 按实测的停顿时间决定之后的 Eden 大小
until-heap-resized:
  en: G1 grows the heap by the times that it measures, unless -Xms equals -Xmx
  zh: -Xms 小于 -Xmx 时，G1 按实测的停顿时间扩大堆

# The fields of the GC log
log-young:
  en: an ordinary young pause, for eden and the survivor regions
  zh: 普通的 Young GC，回收 Eden 和 Survivor Region
log-concurrent-start:
  en: a young pause that also starts a concurrent marking cycle
  zh: 这次 Young GC 同时启动一轮并发标记（初始标记）
log-prepare-mixed:
  en: the last pause for young regions alone before the mixed ones
  zh: Mixed GC 之前的最后一次 Young GC
log-mixed:
  en: collects the young regions and the old ones with the most garbage
  zh: 回收全部新生代 Region 和垃圾最多的老年代 Region
log-evacuation-pause:
  en: "cause: eden was full and could take no more regions"
  zh: 原因：Eden 已满，不能再占用新的 Region
log-preventive:
  en: "cause: more regions would have left too few to copy into"
  zh: 原因：再占用 Region，剩下的就不够存放复制的对象
log-humongous-allocation:
  en: "cause: an object of more than half a region was being allocated"
  zh: 原因：正在分配超过半个 Region 的大对象
log-compaction-pause:
  en: "cause: a young pause did not free enough regions"
  zh: 原因：Young GC 没能腾出足够的 Region
log-attempt:
  en: "why a full collection follows: the allocation still fails"
  zh: 分配仍然失败，因此接着进行 Full GC
log-failure:
  en: no free region was left to copy into, so objects stayed in place
  zh: 没有空闲 Region 可供复制，对象留在原处
log-threshold:
  en: this pause promotes objects of this age
  zh: 本次回收晋升达到此年龄的对象
log-eden:
  en: regions before -> after (how many the next eden may take)
  zh: 回收前 -> 回收后的 Region 数（下一轮 Eden 的上限）
log-survivor:
  en: regions before -> after (how many the survivors could take)
  zh: 回收前 -> 回收后的 Region 数（Survivor 的上限）
log-old:
  en: regions before -> after, garbage included
  zh: 回收前 -> 回收后的 Region 数，含垃圾
log-archive:
  en: regions mapped from the class archive, which are never collected
  zh: 从类数据存档映射进来的 Region，不会被回收
log-humongous:
  en: regions taken by objects of more than half a region
  zh: 被超过半个 Region 的大对象占用的 Region 数
log-eden-sizes:
  en: "eden in whole regions: in use (limit), before -> after"
  zh: Eden（按整个 Region 计）：已用（上限），回收前 -> 回收后
log-survivor-sizes:
  en: survivors in whole regions, before -> after
  zh: Survivor（按整个 Region 计）：回收前 -> 回收后
log-heap-sizes:
  en: "whole heap: in use (capacity), before -> after"
  zh: 整个堆：已用（容量），回收前 -> 回收后
log-total:
  en: the whole heap, which is not divided in advance; then its addresses
  zh: 整个堆，不预先划分新生代和老年代；其后是地址范围
log-region-size:
  en: the heap is made of regions of this size
  zh: 堆由这么大的 Region 组成
log-young-regions:
  en: eden and survivor regions together; then the survivors alone
  zh: Eden 和 Survivor Region 合计；其后是其中的 Survivor
log-pre-evacuate:
  en: chooses the regions to collect, the collection set
  zh: 选定要回收的 Region，即回收集
log-merge-roots:
  en: finds the references from other regions, through remembered sets
  zh: 通过记忆集找出来自其他 Region 的引用
log-evacuate:
  en: copies the live objects out of the collection set
  zh: 把回收集中的存活对象复制出去
log-post-evacuate:
  en: handles weak references and frees the emptied regions
  zh: 处理弱引用等，并释放已清空的 Region
log-other:
  en: the rest of the pause (made up)
  zh: 停顿的其余部分（虚构）
log-parallel-time:
  en: the part of the pause that the GC threads share (made up)
  zh: 停顿中由多个 GC 线程并行完成的部分（虚构）
log-roots:
  en: "scans the roots: thread stacks, static fields and so on"
  zh: 扫描 GC Roots：线程栈、静态字段等
log-update-rs:
  en: brings the remembered sets up to date with recent stores
  zh: 把最近的引用写入更新到记忆集
log-cycle:
  en: marks old and humongous objects while the program runs on
  zh: 与程序并发地标记老年代对象和大对象
log-undo:
  en: the pause freed enough, so the cycle is called off
  zh: 这次停顿已腾出足够空间，本轮并发标记撤销
log-root-regions:
  en: marks what the survivor regions refer to
  zh: 标记 Survivor Region 引用的对象
log-concurrent-mark:
  en: traces the live objects while the program runs on
  zh: 与程序并发地追踪存活对象
log-preclean:
  en: sorts out soft and weak references ahead of the remark
  zh: 在最终标记之前预先处理软引用、弱引用等
log-remark:
  en: a short pause that ends the marking
  zh: 结束标记的短暂停顿（最终标记）
log-rebuild:
  en: notes the references into the old regions that may be collected
  zh: 为可能被回收的老年代 Region 重建记忆集
log-cleanup:
  en: a short pause that picks the old regions for mixed pauses
  zh: 短暂停顿，为 Mixed GC 挑选老年代 Region
log-concurrent-cleanup:
  en: hands the wholly dead regions back as free ones
  zh: 把全是垃圾的 Region 放回空闲列表
log-tidy-marks:
  en: clears the marks for the next cycle
  zh: 清除标记，为下一轮做准备
log-abort:
  en: a full collection has cut the cycle short
  zh: Full GC 中断了本轮并发标记
