//===- Schedule.h - Turning operations and graphs into tasks --------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_SCHEDULE_H
#define PTX2IR_LIB_CUDARUNTIME_SCHEDULE_H

#include "Queue.h"

namespace ptx2ir::cuda {

/// As Queue::submit(), but it also does what \p Work asks of the moment that it
/// is submitted: a graph becomes a task for each node, an event gets its
/// record, and a graph's allocation begins or ends. Returns the last task.
TaskRef schedule(const StreamRef &S, const OperationRef &Work,
                 Tasks After = {});

/// Submits the nodes of a sorted graph, and returns the tasks that end it.
std::vector<TaskRef> scheduleNodes(const Graph &G, const TaskRef &Start);

/// Has the running task go on with the body that the condition chooses.
cudaError_t run(const Conditional &Choice);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_SCHEDULE_H
