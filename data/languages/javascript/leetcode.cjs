// What LeetCode supplies: lodash, if it is installed, and queues in the shape of datastructures-js.
'use strict';

class Deque {
    /** @param {unknown[]} items */
    constructor(items = []) { this.items = [...items]; }
    /** @param {unknown[]} items */
    static fromArray(items) { return new this(items); }
    /** @param {unknown} item */
    pushBack(item) { this.items.push(item); return this; }
    /** @param {unknown} item */
    pushFront(item) { this.items.unshift(item); return this; }
    popFront() { return this.isEmpty() ? null : this.items.shift(); }
    popBack() { return this.isEmpty() ? null : this.items.pop(); }
    front() { return this.isEmpty() ? null : this.items[0]; }
    back() { return this.isEmpty() ? null : this.items[this.items.length - 1]; }
    size() { return this.items.length; }
    isEmpty() { return this.items.length === 0; }
    toArray() { return [...this.items]; }
    clear() { this.items = []; }
}

class Queue extends Deque {
    /** @param {unknown} item */
    enqueue(item) { return this.pushBack(item); }
    /** @param {unknown} item */
    push(item) { return this.enqueue(item); }
    dequeue() { return this.popFront(); }
    pop() { return this.dequeue(); }
}

/** Sorted, with the first at the front; equal items leave in the order that they came. */
class PriorityQueue extends Queue {
    /** @param {any} order a comparison, or {compare} as older versions take it */
    constructor(order) {
        super();
        /** @type {(a: any, b: any) => number} */
        this.compare = order.compare || order;
    }

    /** @param {unknown} item */
    enqueue(item) {
        let low = 0;
        for (let high = this.items.length; low < high;) {
            const middle = (low + high) >> 1;
            if (this.compare(this.items[middle], item) > 0) high = middle;
            else low = middle + 1;
        }
        this.items.splice(low, 0, item);
        return this;
    }
}

/** Older versions take {priority}, or a priority with each item, and give {element, priority}.
 * @param {number} sign */
function queueByKey(sign) {
    return class extends PriorityQueue {
        /** @param {any} order */
        constructor(order = {}) {
            const key = typeof order === 'function' ? order : (/** @type {any} */ item) =>
                item.priority === undefined ? item : item.priority;
            super(order.compare || ((/** @type {any} */ a, /** @type {any} */ b) =>
                sign * (Number(key(a) > key(b)) - Number(key(a) < key(b)))));
            this.priorityOf = order.priority;
        }

        /** @param {unknown} element @param {unknown} [priority] */
        enqueue(element, priority = this.priorityOf && this.priorityOf(element)) {
            return super.enqueue(priority === undefined ? element : {element, priority});
        }
    };
}

/** @param {object} globals @param {(name: string) => unknown} load */
module.exports = (globals, load) => {
    Object.assign(globals, {Deque, Queue, PriorityQueue,
                            MinPriorityQueue: queueByKey(1), MaxPriorityQueue: queueByKey(-1)});
    Object.defineProperty(globals, '_', {get: () => load('lodash'), configurable: true,
                                         set: value => Object.defineProperty(globals, '_', {value, writable: true})});
};
