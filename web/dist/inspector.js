/*! Includes Preact.

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
var k,Ae,xt,N,_e,ee,Me,K,Re,pe,de,St,j=Symbol.for("pv"),te={},ne=[],Ct=/^m(i|n|o|s|text|space)$/,$e=Array.isArray,We=ne.slice,H=Object.assign;function D(t){t&&t.parentNode&&t.remove()}function Q(t,e,n,r,s){var i={type:t,props:e,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:j,__v:s||++Ae,__i:-1,__u:0};return!s&&k.vnode&&k.vnode(i),i}function C(t){return t.children}function Y(t,e){this.props=t,this.context=e,this.__g=0}function F(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="f\
unction"||t.props.__P)return null}return t.__&&F(t.__,t.__i+1)}function Te(t){(8&t.__g||(t.__g|=8,N.push(t),ee++))&&_e==k.debounceRendering||((_e=k.debounceRendering)||queueMicrotask)(Le)}function Le(){
try{for(var t,e,n,r,s,i,c,a=1;N.length;)if(k.__k&&k.__k(),N.length>a&&N.sort(Me),t=N.shift(),a=N.length,t&&8&t.__g&&(s=t.__P)&&(r=(e=t.__v).__e,i=[],c=[],(n=H({constructor:j},e)).__v=e.__v+1,k.vnode&&
k.vnode(n),fe(s,n,e,t.__n,s.namespaceURI,32&e.__u?[r]:null,i,r||F(e),32&e.__u,c),n.__v=e.__v,n.__.__k[n.__i]=n,Xe(i,n,c),e.__=e.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.
some(function(_){return _&&(n.__e=_.__e)})}finally{(ee=N.length)&&(_e||queueMicrotask)(Le)}}function Ne(t,e,n,r,s,i,c,a,_,d,u){var b,m,l,p,f,h,w,g=r.__k||ne;for($e(e)||(e=[e]),_=Pt(n,e,g,_,h=e.length),
b=0;b<h;b++)(l=n.__k[b])!=null&&(m=~l.__i&&g[l.__i]||te,l.__i=b,w=fe(t,l,m,s,i,c,a,_,d,u),p=l.__e,(m.ref!=l.ref||8&m.__u)&&(m.ref&&he(m.ref,null,l,m),l.ref&&u.push(l.ref,l.__c||p,l)),f=f||p,!(4&l.__u)||
l.__v&&_&&_==m.__e&&typeof l.type=="function"?typeof l.type=="function"&&w!==void 0?_=w:p&&(_=p.nextSibling):_=Oe(l,_,t,!m.__v),m.__&&(m.__=m.__e=null),l.__u&=-21);return n.__e=f,_}function Pt(t,e,n,r,s){
var i,c,a,_,d,u,b,m,l,p=n.length,f=p,h=0,w=0,g=t.__k=Array(s);for(i=0;i<s;i++)(c=e[i])!=null&&typeof c!="boolean"&&typeof c!="function"?(typeof c!="object"||c.constructor===String?c=g[i]=Q(null,c):$e(
c)?c=g[i]=Q(C,{children:c}):c.constructor===j&&c.__b?c=g[i]=Q(c.type,c.props,c.key,c.ref,c.__v):g[i]=c,_=i+h,c.__=t,c.__b=t.__b+1,a=null,~(d=c.__i=Tt(c,n,_,f))&&(f--,(a=n[d])&&(a.__u|=2)),a&&a.__v?(c.
__u|=16,d==_-1?h--:d==_+1?h++:d!=_&&(d>_?h--:h++,w=1)):(~d||(s>p?h--:s<p&&h++),typeof c.type!="function"&&(c.__u|=4))):g[i]=null;if(w){for(u=[],b=[],i=0;i<s;i++)if((c=g[i])&&16&c.__u){for(h=0,m=u.length;h<
m;)u[l=h+m>>1]<c.__i?h=l+1:m=l;u[h]=c.__i,b[i]=h+1}for(h=u.length;i--;)b[i]&&(b[i]==h?h--:g[i].__u|=4)}if(f)for(i=0;i<p;i++)!(a=n[i])||2&a.__u||(a.__e==r&&(r=F(a)),me(a,a));return r}function Oe(t,e,n,r){
var s,i,c,a,_;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(i=0;i<s.length;i++)(c=s[i])&&(c.__=t,e=Oe(c,e,n,!1));return e}for(e&&!e.parentNode&&(e=F(t))&&!e.parentNode&&(e=null),
a=t.__e,_=e;_&&_.nodeType==8;)_=_.nextSibling;for(a!=_&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,e):n.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s");)
;return e}function Tt(t,e,n,r){var s,i=t.key,c=t.type,a=e[n],_=a&&!(2&a.__u);if(a===null&&i==null||_&&i==a.key&&c==a.type)return n;if(r>(_?1:0)){for(s=n-1;s>=0;s--)if((a=e[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s;
for(s=n+1;s<e.length;s++)if((a=e[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s}return-1}function Ee(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function G(t,e,n,r,s){var i,c;if(e=="styl\
e")if(typeof n=="string")t.style.cssText=n;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)n&&e in n||Ee(t.style,e);if(n)for(e in n)r&&n[e]===r[e]||Ee(t.style,e,n[e])}else if(e[0]=="o"&&
e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof r=="function"||(c=de[e]||(de[e]=Et(e)),(t.__a||(t.__a={}))[e]=pe,i=e!=(e=e.replace(Re,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),
n?t.addEventListener(e,c,i):t.removeEventListener(e,c,i));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="l\
ist"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?
t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function Et(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[K]==null)e[K]=pe++;else if(e[K]<this.__a[t])return;return n(k.event?k.
event(e):e)}}}function fe(t,e,n,r,s,i,c,a,_,d){var u,b,m,l,p,f,h,w,g,S,x,v,E,M,P,U,$,X,W=e.type;if(e.constructor!==j)return null;128&n.__u&&(_=32&n.__u,u=n.__c.__z)&&(e.__u|=_,b=i=[],u.nodeType==8?a=Z(
u,i):i.push(u),a=i[0]||a),(u=k.__b)&&u(e);e:if(typeof W=="function"){m=c.length;try{if(w=e.props,g=(u=W.prototype)&&u.render,S=(u=W.contextType)&&r[u.__c],x=u?S?S.props.value:u.__:r,(l=n.__c)?(e.__c=l,
2&l.__g&&(l.__g|=1)):(g?e.__c=l=new W(w,x):(e.__c=l=new Y(w,x),l.constructor=W,l.render=Mt),S&&S.sub(l),l.state||(l.state={}),l.__n=r,l.__g|=8,l.__h=[],l.__k=[]),g&&(l.__s||(l.__s=l.state),W.getDerivedStateFromProps&&
(l.__s==l.state&&(l.__s=H({},l.__s)),H(l.__s,W.getDerivedStateFromProps(w,l.__s)))),p=l.props,f=l.state,l.__v=e,n.__c){if(w!==p&&g&&!W.getDerivedStateFromProps&&l.componentWillReceiveProps&&l.componentWillReceiveProps(
w,x),e.__v==n.__v&&!(8&l.__g)||!(4&l.__g)&&l.shouldComponentUpdate&&l.shouldComponentUpdate(w,l.__s,x)===!1){e.__v!=n.__v&&(l.props=w,l.state=l.__s,l.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(R){
R&&(R.__=e)}),ne.push.apply(l.__h,l.__k),l.__k=[],l.__h.length&&c.push(l),a=F(n);break e}l.componentWillUpdate&&l.componentWillUpdate(w,l.__s,x),g&&l.componentDidUpdate&&l.__h.push(function(){l.componentDidUpdate(
p,f,h)})}else g&&!W.getDerivedStateFromProps&&l.componentWillMount&&l.componentWillMount(),g&&l.componentDidMount&&l.__h.push(l.componentDidMount);l.context=x,l.props=w,l.__P=t,l.__g&=-5,v=k.__r,E=g?1:
25;do l.__g&=-9,v&&v(e),u=l.render(l.props,l.state=l.__s,l.context);while(8&l.__g&&--E);g&&(ne.push.apply(l.__h,l.__k),l.__k=[]),l.state=l.__s,l.getChildContext&&(r=H({},r,l.getChildContext())),g&&n.__c&&
l.getSnapshotBeforeUpdate&&(h=l.getSnapshotBeforeUpdate(p,f)),M=u&&u.type===C&&u.key==null?u.props.children:u,w.__P&&(u=a,s=(t=w.__P).namespaceURI,_=i=null,n.props&&n.props.__P!=t&&(n.__k.some(function(R){
R&&me(R,R)}),n.__k=null),a=n.__k&&F(n,0)),a=Ne(t,M,e,n,r,s,i,c,a,_,d),w.__P&&(e.__e=null,a=u),e.__u&=-161,b&&b.some(D),l.__h.length&&c.push(l),1&l.__g&&(l.__g&=-4)}catch(R){if(c.length=m,e.__v=null,_||
i)if(R&&R.then){if(e.__u|=128|_,i){for(~($=i.indexOf(a||void 0))||($=i.length);(X=i[$-1])&&X.nodeType==8;)$--;for(;$<i.length;$++)if(X=i[$])if(i[$]=null,P){if(X==U)break}else{if(X.nodeType!=8)break;X.
data.startsWith("$s")&&(U=Z(P=X))}}if(!P){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;P=a}(u=Z(P=e.__c.__z||(e.__c.__z=P)))?(e.__e=P,a=u):e.__e=a,a=a&&a.nextSibling}else i&&i.some(D);else e.
__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(Pe){Pe&&(Pe.__=e)}),R&&R.then||Je(e),(u=n.__c)&&u.__v!=e&&((e.__c=u).__v=e),k.__e(R,e,n)}}else a=e.__e=At(n.__e,e,n,r,s,i,c,_,d,t);return(u=k.diffed)&&
u(e),a}function Z(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.
push(t)}}function Je(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Je))}function Xe(t,e,n){for(var r=0;r<n.length;)he(n[r++],n[r++],n[r++]);k.__c&&k.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.
some(function(i){i.call(s)})}catch(i){k.__e(i,s.__v)}})}function At(t,e,n,r,s,i,c,a,_,d){var u,b,m,l,p,f,h,w,g=n.props||te,S=e.props,x=e.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="ht\
tp://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((p=i[u])&&(x?p.localName==x:p.nodeType==3)){t=p,i[u]=null;break}}if(!t){if(w=d.ownerDocument||document,
!x)return w.createTextNode(S);t=w.createElementNS(s,x,S.is?S:d),a&&(k.__m&&k.__m(e,i),a=!1),i=null}if(x){if(d=x=="template"&&t.content||t,i=x=="textarea"&&S.defaultValue!=null?null:i&&We.call(d.childNodes),
!a&&i)for(g={},u=0;u<t.attributes.length;u++)g[(p=t.attributes[u]).name]=p.value;for(u in g)p=g[u],u=="dangerouslySetInnerHTML"?m=p:u=="children"||u in S||u=="value"&&"defaultValue"in S||u=="checked"&&
"defaultChecked"in S||G(t,u,null,p,s);for(u in S)p=S[u],u=="children"?l=p:u=="dangerouslySetInnerHTML"?b=p:u=="value"?f=p:u=="checked"?h=p:a&&typeof p!="function"||g[u]===p||G(t,u,p,g[u],s);b?(a||m&&(b.
__html==m.__html||b.__html==t.innerHTML)||(t.innerHTML=b.__html),e.__k=[]):(m&&(t.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Ct.test(x))&&(s="http://www.w3.org/1999/\
xhtml"),Ne(d,l,e,n,r,s,i,c,i?i[0]:n.__k&&F(n,0),a,_),i&&i.some(D)),a&&x!="textarea"||(u="value",x=="progress"&&f==null?t.removeAttribute(u):f==null||f===t[u]&&(x!="progress"||f)||G(t,u,f,g[u],s),u="ch\
ecked",h!=null&&h!=t[u]&&G(t,u,h,g[u],s))}else g===S||a&&t.data==S||(t.data=S);return t}function he(t,e,n,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e==
"function"?e():t(null)):t.current=e}catch(s){k.__e(s,n)}}function me(t,e,n){var r,s,i,c;if(k.unmount&&k.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||he(r,null,e,t),r=t.__c){if(r.componentWillUnmount)
try{r.componentWillUnmount()}catch(a){k.__e(a,e)}r.__P=r.__n=null}if(r=t.__k)for(c=0;c<r.length;c++)r[c]&&me(r[c],e,typeof t.type!="function"||n&&!t.props.__P);n||((r=t.__c)&&(r=r.__z)&&(s=Z(r,i=[]))&&
(r==t.__e&&i.some(D),D(s),D(r)),D(t.__e)),t.__e=t.__c=t.__=null}function Mt(t,e,n){return this.constructor(t,n)}function De(t,e){var n,r,s,i;k.__&&k.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(n=t&&
32&t.__u)?null:e.__k,e.__k=Q(C,{children:[t]}),s=[],i=[],fe(e,e.__k,r||te,te,e.namespaceURI,r?null:e.firstChild?We.call(e.childNodes):null,s,r?r.__e:e.firstChild,n,i),Xe(s,e.__k,i),e.__k.props.children=
null}k={__e:function(t,e,n,r){for(var s,i,c;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((c=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(t)),s.componentDidCatch&&
(s.componentDidCatch(t,r||{}),c=1),c&&8&s.__g)return void(s.__g|=2)}catch(a){t=a}}throw ee=0,t}},Ae=0,xt=function(t){return t!=null&&t.constructor===j},Y.prototype.setState=function(t,e){var n=this.__s;
n&&n!=this.state||(n=this.__s=H({},this.state)),typeof t=="function"&&(t=t(H({},n),this.props)),t&&(H(n,t),this.__v&&(e&&this.__k.push(e),Te(this)))},Y.prototype.forceUpdate=function(t){this.__v&&(this.
__g|=4,t&&this.__h.push(t),Te(this))},Y.prototype.render=C,N=[],ee=0,Me=function(t,e){return t.__v.__b-e.__v.__b},K=Symbol(),Re=/(PointerCapture)$|Capture$/i,pe=0,de={},St=0;var Ve,A,He,ge=Object.is,oe=0,ze=[],re=[],T=k,Fe=T.__r,Ie=T.diffed,Ue=T.__c,qe=T.unmount;function ie(t){var e=Ve++;T.__h&&T.__h(A,e,oe||t),oe=0;var n=A.__H||(A.__H={__:[],__h:[]});return n.__[e]||(n.__[e]=
{})}function y(t){return oe=1,Rt(Qe,t)}function Rt(t,e,n){var r,s=ie(2);return s.t=t,s.__c||(s.__=[n?n(e):Qe(void 0,e),function(i){var c=(s.__N||s.__)[0],a=s.t(c,i);ge(c,a)||(s.__N=[a,s.__[1]],s.__c.setState(
{}))}],s.__c=A,A.__f||(A.__f=!0,A.shouldComponentUpdate=(r=A.shouldComponentUpdate,function(i,c,a){var _=this.__H;if(!_)return!0;var d=!1,u=this.props!=i;if(_.__.some(function(m){m.__N&&(d=!0,ge(m.__[0],
m.__N[0])||(u=!0))}),r){var b=r.call(this,i,c,a);return d?b||u:b}return!d||u}))),s.__}function Ge(t,e){var n=ie(3);!T.__s&&ye(n.__H,e)&&(n.__P=!0,n.__=t,n.u=e,A.__H.__h.push(n))}function be(t,e){var n=ie(
4);!T.__s&&ye(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,A.__h.push(n))}function V(t){return oe=5,I(function(){return{current:t}},[])}function I(t,e){var n=ie(7);return ye(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function Ke(t){for(var e,n=[],r=function(){try{B(e)}catch(s){t?T.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},n.push(e))}};e=re.shift();)r();re=n}function $t(){var t;do for(Ke(1);t=ze.shift();){
var e=t.__H;if(t.__P&&e)try{e.__h.some(B),e.__h.some(ve),e.__h=[]}catch(n){e.__h=[],T.__e(n,t.__v)}}while(re.length)}T.__k=Ke,T.__r=function(t){Fe&&Fe(t);var e=t.__c,n=e.__H;n&&(A==e?e.__h=[]:(n.__h.some(
B),n.__h.some(ve)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),A=e,Ve=0},T.diffed=function(t){Ie&&Ie(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Be(ze.push(e)),e.__H.__.some(
function(n){n.u&&(n.__H=n.u)})),A=null},T.__c=function(t,e){e.some(function(n){try{n.__h.some(B),n.__h=n.__h.filter(function(r){return!r.__||ve(r)})}catch(r){n.__h=[function(){throw r}]}}),Ue&&Ue(t,e)},
T.unmount=function(t){qe&&qe(t);var e,n,r=t.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Be(re.push(s))}else
B(s)}catch(i){e=i}}),r.__H=void 0,e&&T.__e(e,r.__v))};var je=typeof requestAnimationFrame=="function";function Wt(t){var e=function(){clearTimeout(n),je&&cancelAnimationFrame(r),setTimeout(t)},n=setTimeout(
e,35),r=je&&requestAnimationFrame(e)}function Be(t){t!=1&&He==T.requestAnimationFrame||((He=T.requestAnimationFrame)||Wt)($t)}function B(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function ve(t){
t.__c=t.__()}function ye(t,e){return!t||t.length!=e.length||e.some(function(n,r){return!ge(n,t[r])})}function Qe(t,e){return typeof e=="function"?e(t):e}var Lt=Symbol.for("pv"),Nt=0;function o(t,e,n,r,s,i){e||(e={});var c,a,_=e;if("ref"in _&&typeof t!="function")for(a in _={},e)a=="ref"?c=e[a]:_[a]=e[a];var d={type:t,props:_,key:n,ref:c,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Lt,
__v:--Nt,__i:-1,__u:0};return(s||i)&&(d.__source=s,d.__self=i),k.vnode&&k.vnode(d),d}async function we(t){try{return await navigator.clipboard.writeText(t),!0}catch{return!1}}function ke({text:t,label:e}){let[n,r]=y(),s=n?.worked?"Copied":"Select it to copy";return o("button",{class:"\
small","aria-live":"polite",onClick:async()=>r({text:t,worked:await we(t)}),onBlur:()=>r(void 0),children:n?.text===t?s:e??"Copy"})}function Ye({text:t}){return o("div",{class:"copyable",children:[o("\
code",{children:t}),o(ke,{text:t})]})}function q({role:t}){return["frame","dialog","window"].includes(t)}function Ze([t,e,n,r]){return[t+Math.floor(n/2),e+Math.floor(r/2)]}function xe(t,[e,n]){return t.widgets.findLast(({area:r})=>{if(!r)
return!1;let[s,i,c,a]=r;return e>=s&&e<s+c&&n>=i&&n<i+a})}function et(t,e){return t.widgets.find(n=>n.address===e)}function Ot(t){let e=new Map;for(let{area:n,...r}of t.widgets)n&&!e.has(r.address)&&e.
set(r.address,{...r,area:n});return[...e.values()].sort((n,r)=>n.area[1]-r.area[1]||n.area[0]-r.area[0])}function tt(t,e,n){let r=Ot(t),s=r.findIndex(d=>d.address===e),i=r[s];if(!i)return r[0];if(n===
"ArrowRight")return r[(s+1)%r.length];if(n==="ArrowLeft")return r.at(s-1);let c=n==="ArrowDown"?1:-1,a=({area:d})=>Math.abs(d[1]-i.area[1])+2*Math.abs(d[0]-i.area[0]);return r.filter(({area:d})=>c*(d[1]-
i.area[1])>0).sort((d,u)=>a(d)-a(u))[0]??i}function se({role:t,disabled:e,actions:n=[]}){let r=e?`${t}, disabled`:t;return n.length>0?`${r}: ${n.join(", ")}`:r}var Jt=100;function nt({area:t,kind:e}){return o("rect",{class:e,x:t[0],y:t[1],width:t[2],height:t[3]})}function ot(t,[e,n]){let r=t.currentTarget.getBoundingClientRect(),s=(i,c)=>Math.max(0,Math.floor(
i*c));return[s(t.clientX-r.left,e/r.width),s(t.clientY-r.top,n/r.height)]}function Xt([t,e,n,r],s){let i=(a,_)=>`${Math.max(0,100*a/_)}%`,c=t<s[0]/2?{left:i(t,s[0])}:{right:i(s[0]-t-n,s[0])};return r>
Math.max(s[1]/3,Jt)?{...c,top:i(e,s[1])}:e<s[1]/2?{...c,top:i(e+r,s[1])}:{...c,bottom:i(s[1]-e,s[1])}}function ae({shot:t,label:e,marks:n,describe:r,onPick:s,children:i}){let[c,a]=y(),[_,d]=y(),[u,b]=y(),
[m,l]=t.size,p=et(t,_),f=c&&xe(t,c),h=f??p,w=v=>r?.(v)||se(v),g=I(()=>{let v=new Map(t.widgets.toReversed().map(P=>[P.address,P.area])),M=(t.png?t.widgets.filter(q).slice(1).slice(-1):t.widgets).map(({
address:P})=>({address:P,kind:"box"}));return o("g",{children:[t.png&&o("image",{href:`data:image/png;base64,${t.png}`,width:m,height:l}),[...M,...n??[]].map(({address:P,kind:U})=>{let $=v.get(P);return $&&
o(nt,{area:$,kind:U})})]})},[t,n]);async function S(v){let{address:E}=v.widget;d(E),s?s(v):await we(E)&&b(E)}function x(v,E){let M=ot(v,t.size),P=xe(t,M);P&&S({widget:P,point:M,near:[v.clientX,v.clientY],
action:E})}return o("figure",{class:"picture",children:[o("figcaption",{children:t.png?e:`${e} (only outlines, as a secret shows)`}),i,o("div",{class:"canvas",style:{width:`min(100%, ${m}px)`},role:"a\
pplication",tabIndex:0,"aria-label":`${e}. The arrow keys go from widget to widget, and Enter takes one.`,onPointerMove:v=>a(ot(v,t.size)),onPointerLeave:()=>a(void 0),onClick:v=>x(v,v.detail===2?"dou\
ble-click":void 0),onContextMenu:v=>{s&&(v.preventDefault(),x(v,"right-click"))},onKeyDown:v=>{if(!v.altKey){if(v.key.startsWith("Arrow"))a(void 0),d(tt(t,_,v.key)?.address);else if(v.key==="Enter"&&p?.
area){let E=v.currentTarget.getBoundingClientRect(),[M,P]=Ze(p.area).map(U=>U*E.width/m);S({widget:p,near:[E.left+M,E.top+P]})}else return;v.preventDefault()}},children:[o("svg",{viewBox:`0 0 ${m} ${l}`,
"aria-hidden":"true",children:[g,h?.area&&o(nt,{area:h.area,kind:f?"pointed":"chosen"})]}),f?.area&&o("span",{class:"tip",style:Xt(f.area,t.size),"aria-hidden":"true",children:f.address})]}),o("div",{
class:"readout",role:"status",children:h?o(C,{children:[o("code",{children:h.address})," ",!f&&o(ke,{text:h.address})," ",o("span",{class:"hint",children:[w(h),!s&&f&&(u===h.address?" (copied)":" (cli\
ck to copy)")]})]}):o("span",{class:"hint",children:"Point at a widget to see its address."})})]})}var Dt={passed:"good",repaired:"good",added:"good",blocked:"bad",failed:"bad",crashed:"bad",frozen:"bad",flaky:"bad",inconclusive:"bad",removed:"bad",unrepaired:"bad",rejected:"bad","new error":"bad",
"no effect":"bad","new dialog":"warm","to review":"warm","out of reach":"warm",changed:"warm",doubtful:"warm",lossy:"warm",renamed:"warm",mended:"warm",moved:"violet"};function O({word:t,number:e}){return o(
"b",{class:`tag ${Dt[t]??""}`,children:e===void 0?t:`${e.toLocaleString("en")} ${t}`})}function rt({text:t}){return o(C,{children:t.split("`").map((e,n)=>n%2?o("code",{children:e}):e)})}function Se(t){
return t.text?o("details",{open:t.open,children:[o("summary",{children:t.title}),o("pre",{tabIndex:0,children:t.text})]}):null}function it({difference:t}){return!t||t.key==="picture"?null:o("table",{class:"contrast",children:[o("caption",{children:t.at?`${t.key}, at ${t.at}`:t.key}),o("tbody",{children:[o("tr",{children:[o("t\
h",{scope:"row",children:"Expected"}),o("td",{class:"good",children:t.expected})]}),o("tr",{children:[o("th",{scope:"row",children:"Actual"}),o("td",{class:"bad",children:t.actual})]})]})]})}function st(t){let{side:e,place:n,shots:r,describe:s}=t,i=I(()=>n?.widget?[{address:n.widget,kind:n.is_inside?"holder":"target"}]:[],[n]),c=r[n?.shot??-1];if(!n||!c){let _=n?`There is no picture of "${n.
window}".`:"It has no such window.";return o("figure",{class:"picture",children:[o("figcaption",{children:e}),o("p",{class:"absent",children:_})]})}let a=n.is_inside&&n.widget?`inside ${n.widget}`:n.window;
return o(ae,{shot:c,label:`${e}: ${a}`,marks:i,describe:s,children:n.neighbours.length>0&&o("ul",{class:"neighbours","aria-label":"What it holds",children:n.neighbours.map(({label:_,is_meant:d})=>o("l\
i",{children:d?o("mark",{children:_}):_}))})})}function at({change:t,...e}){let[n,r]=t.places;return!n&&!r?null:o("div",{class:"beside",children:[o(st,{side:"Old version",place:n,...e}),o(st,{side:"Ne\
w version",place:r,...e})]})}function ct({change:t}){return t.confidence===null?null:o("p",{children:[o("b",{children:"Why they are matched"})," (",Math.round(100*t.confidence),"% confidence):"," ",t.
evidence.join(", "),"."]})}function lt({notes:t}){return o(C,{children:t.map(e=>o("p",{class:"note",children:o(rt,{text:e})}))})}var Ht=200;function L({items:t,first:e=100,children:n,...r}){let[s,i]=y(e),c=t.length-s;return o(C,{children:[o("ul",{class:r.class??"rows",children:t.slice(0,s).map(a=>o("li",{children:n(a)}))}),c>0&&
o("button",{class:"more",onClick:()=>i(s+Ht),children:["Show more (",c.toLocaleString("en")," left)"]})]})}function z(t,e){return`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`}function ce(t){let e=t.toLowerCase().split(/\s+/).filter(Boolean);return n=>{let r=n.toLowerCase();return e.every(s=>r.includes(s))}}var ut=5;function _t({review:t,ask:e}){let[n,r]=y(),[s,i]=y(!1),{questions:c,decisions_file:a,shots:_}=t,d=c.filter(({change:f})=>f.review!=="rejected"),u=c.find(({question:f})=>f===n)??d[0];async function b(f,h){
s||(i(!0),await e({do:"decide",question:f,accept:h}),r(void 0),i(!1))}let m=(f,h,w)=>o("button",{class:h?"primary":"",onClick:g=>g.detail<2&&b(f,h),children:w}),l=u?.change.kind==="doubtful",p=u?.change.
tests??[];return o(C,{children:[o("h1",{children:d.length>0?`${z(d.length,"change")} to review`:"Nothing is left to review"}),o("p",{class:"hint",children:["Each answer is kept in ",o("code",{children:a}),
" at once, and can be changed there. Afterwards, run ",o("code",{children:"luthier regress"})," again. A change that you reject keeps that run red."]}),o(lt,{notes:t.missing_pictures}),u&&o("article",
{class:"card",children:[o("h2",{"aria-live":"polite",children:[u.change.text," ",o(O,{word:u.change.kind})]}),o(ct,{change:u.change}),o("p",{class:"hint",children:p.length===0?"No test uses it.":`It c\
oncerns ${z(p.length,"test")}: ${p.slice(0,ut).join(", ")}${p.length>ut?", \u2026":"."}`}),o("p",{class:"buttons",children:[m(u.question,!0,l?"Accept: it is the same":"Accept: it is intended"),m(u.question,
!1,l?"Reject: they differ":"Reject: it is a regression")]}),o(at,{change:u.change,shots:_},u.question)]}),o(L,{class:"choices",items:c,children:({question:f,change:h})=>o("button",{"aria-current":f===
u?.question?"true":void 0,onClick:()=>r(f),children:[o(O,{word:h.review==="rejected"?"rejected":h.kind})," ",h.text]})})]})}var Ce="Luthier has ended, or the way to it is cut. All that was saved is in its files.";function J({failure:t,done:e,lines:n,phase:r}){return t?.line===e&&r.is!=="closed"?n[e]:void 0}function dt(){let[
t,e]=y({}),[n,r]=y(!1),[s,i]=y();return Ge(()=>{let a=new EventSource(`news${location.search}`);for(let _ of["screen","work","suite","review"])a.addEventListener(_,({data:d})=>e(u=>({...u,[_]:JSON.parse(
d)})));return a.onopen=()=>r(!1),a.onerror=()=>r(!0),()=>a.close()},[]),{...t,isLost:n,notice:s,ask:async a=>{i(void 0);let _=await fetch(`do${location.search}`,{method:"POST",headers:{"content-type":"\
application/json"},body:JSON.stringify(a)}).then(d=>d.json()).catch(()=>({error:Ce}));return"error"in _?void i({text:_.error,isAnError:!0}):(typeof _.answer=="string"&&i({text:_.answer,isAnError:!1}),
_)}}}var Ft=["click","double-click","right-click","hover","wheel","drag","drop","focus","key"],It=["key","close","maximize","minimize","restore","move","resize"],Ut=["type","set","choose"],qt={key:"such as\
 ctrl+S or ESCAPE",wheel:"notches, such as -2",drag:"such as 10%,10% to 60%,40%",drop:"the address to drop on",edit:"row | column | text",move:"such as 100,50",resize:"such as 800x600",select:"a row",
choose:"such as ~/notes.txt",type:"the text"};function pt({ask:t,onClose:e},n){let[r,s]=y();return be(()=>{t({do:"app",errand:n}).then(i=>i?s(i.answer):e())},[]),r}function le(t){let e=t?.querySelector(
".choices button, input:not([type=checkbox]), .primary");e?.focus(),e instanceof HTMLInputElement&&e.select()}function jt(t){let{address:e,role:n,secret:r,actions:s=[]}=t.pick.widget,i=[...new Set(q(t.
pick.widget)?It:[...s,...n==="text"?["enter"]:[],...Ft])],c=pt(t,{is:"contents",address:e}),[a,_]=y(i[0]??""),[d,u]=y();if(!c)return o("p",{class:"hint",children:"Reading it\u2026"});let b=d??(Ut.includes(
a)?c.held:"");function m(p){t.onClose();let f=p||(a==="type"?"":void 0);t.ask({do:"app",errand:{is:"perform",address:e,action:a,value:f}})}let l={value:b,placeholder:qt[a]??"none",onInput:p=>u(p.currentTarget.
value)};return o("div",{ref:le,children:[a==="select"&&o(L,{class:"choices",items:c.rows,first:30,children:p=>o("button",{onClick:()=>m(p),children:p||"(empty)"})}),o("form",{class:"fields",onSubmit:p=>{
p.preventDefault(),m(b)},children:[o("label",{children:["Action",o("select",{value:a,onChange:p=>_(p.currentTarget.value),children:i.map(p=>o("option",{children:p}))})]}),o("label",{class:"wide",children:[
"Value",c.held.includes(`
`)?o("textarea",{rows:4,...l}):r?o("input",{type:"password",autocomplete:"off",...l}):o("input",{...l})]}),o("button",{class:"primary",children:"Do it"})]}),r&&o("p",{class:"hint",children:["The test \
gets ",o("code",{children:"${env:PASSWORD}"})," in place of what you type."]}),o("p",{children:o("button",{class:"small",onClick:t.onExpect,children:"Expect something of it instead"})})]})}function Bt(t,e){
let n=t.replace(`expect ${e}`,"").replace(/^, /,"");return n.startsWith("picture ")?"its picture":n.startsWith("font ")?n.replace(/[{}"]/g,"").replace(/[:,]/g,"$& "):n||"that it shows"}function Vt(t){
let{widget:e,point:n}=t.pick,r=pt(t,{is:"offers",address:e.address,point:n}),s=J(t.work)?.is_a_step===!1,[i,c]=y(s);if(!r)return o("p",{class:"hint",children:"Reading it\u2026"});function a(_){t.onClose(),
t.onExpected(),t.ask({do:"app",errand:{is:"expect",offer:_,replaces:i}})}return o("div",{ref:le,children:[o("p",{class:"hint",children:"All of these hold now. Which is the test to check?"}),s&&o("labe\
l",{children:[o("input",{type:"checkbox",checked:i,onChange:()=>c(!i)})," in place of the expectation that failed"]}),o(L,{class:"choices",items:r,children:_=>o("button",{onClick:()=>a(_),children:Bt(
_,e.address)})})]})}function zt({pick:t,work:e,ask:n,onClose:r,onUse:s,onExpect:i}){let c=J(e);function a(){r(),n({do:"app",errand:{is:"mend",address:t.widget.address}})}return o("div",{ref:le,class:"\
stacked",children:[c?.address!==t.widget.address&&o("button",{class:"primary",onClick:a,children:"Mend the line with this widget"}),c?.is_a_step===!1&&o("button",{onClick:i,children:"Expect what it sh\
ows now"}),o("button",{onClick:s,children:"Use it first, as a new step"})]})}function ft(t){let e=V(null);be(()=>{let c=e.current;return c?.showModal(),le(c),()=>c?.close()},[]);let[n,r]=t.pick.near,s={
left:`max(.5rem, min(${n}px, 100vw - 29rem))`,...r<innerHeight/2?{top:`${r+12}px`,bottom:"auto"}:{top:"auto",bottom:`${innerHeight-r+12}px`}},i={act:jt,expect:Vt,mend:zt}[t.purpose];return o("dialog",
{ref:e,style:s,"aria-label":t.pick.widget.address,onCancel:t.onClose,onClick:c=>c.target===c.currentTarget&&t.onClose(),children:o("div",{children:[o(Ye,{text:t.pick.widget.address}),o(i,{...t})]})})}var ht={use:{title:"Use the app",hint:"Click in the app as you would. Each thing that you do becomes a step."},expect:{title:"Add an expectation",hint:"Click a widget, and choose what the test is to c\
heck."},inspect:{title:"Inspect",hint:"Click a widget to copy its address, or to do any other action on it."}},Gt=["text","combo box","slider","spinner","file","color","scroll bar","divider"],Kt=["lis\
t","table","tree","header","row control"];function Qt({shot:t,onPick:e}){let[n,r]=y(""),s=V(null),i=ce(n),a=(n.trim()?(t?.widgets??[]).filter(d=>i(d.address)):[]).filter(d=>d.role!=="popup"&&d.role!==
"internal frame");a.sort((d,u)=>d.address.length-u.address.length);function _(d){let u=s.current?.getBoundingClientRect();!d||!u||(r(""),s.current?.focus(),e({widget:d,near:[u.left,u.bottom]}))}return o(
"form",{class:"finder",onSubmit:d=>{d.preventDefault(),_(a[0])},children:[o("input",{ref:s,type:"search","aria-label":"Find a widget",placeholder:"Find a widget, also in menus",value:n,onInput:d=>r(d.
currentTarget.value)}),n.trim()&&o("div",{class:"found",children:[a.length===0&&o("p",{class:"hint",role:"status",children:"No widget has that in its address."}),o(L,{class:"choices",items:a,first:12,
children:d=>o("button",{type:"button",onClick:()=>_(d),children:[d.address," ",o("span",{class:"hint",children:se(d)})]})})]})]})}function Yt({work:t,ask:e}){let{phase:n}=t;return n.is==="starting"?o(
"p",{class:"absent",children:"Starting the app\u2026"}):n.is!=="closed"&&n.is!=="exited"?null:o("div",{class:"note",children:[o("pre",{class:"message",children:n.is==="closed"?n.why:"The app has exite\
d."}),o("button",{onClick:()=>e({do:"restart",lines:0}),children:"Start the app again"})]})}function mt({shot:t,work:e,ask:n}){let[r,s]=y("use"),[i,c]=y(),a=V(Promise.resolve()),_=J(e),d=e.lines[e.done]?.
address,u=e.failure?.nearest??[],b=I(()=>[...u.map(f=>({address:f,kind:"near"})),{address:d??"",kind:"target"}],[d,u.join(`
`)]);function m(f){let{widget:h,point:w,action:g}=f,{address:S,role:x,actions:v=[]}=h;if(g==="double-click"&&!v.includes(g))return;let E=v.length>0&&!Gt.includes(x)&&!q(h);if(w&&(E||g)){let M=()=>n({do:"\
app",errand:{is:"click",address:S,point:w,action:g}});a.current=g==="double-click"?a.current.then(M):M()}else E&&!Kt.includes(x)?n({do:"app",errand:{is:"perform",address:S}}):c({purpose:v.length>0?"ac\
t":"expect",pick:f})}function l(f){r==="use"&&!_?m(f):c({purpose:{use:"mend",expect:"expect",inspect:"act"}[r],pick:f})}let p=_&&r==="use"?"Click the widget that the failed line should use.":ht[r].hint;
return o("section",{class:`screen ${e.phase.is}`,"aria-label":"The running app",children:[o("div",{class:"tools",children:[o("div",{class:"modes",role:"group","aria-label":"What a click does",children:Object.
entries(ht).map(([f,{title:h}])=>o("button",{"aria-pressed":f===r,onClick:()=>s(f),children:h}))}),o(Qt,{shot:t,onPick:l})]}),o(Yt,{work:e,ask:n}),t&&o(ae,{shot:t,label:p,marks:b,onPick:l}),i&&o(ft,{...i,
work:e,ask:n,onClose:()=>c(void 0),onUse:()=>{c(void 0),m(i.pick)},onExpect:()=>c({...i,purpose:"expect"}),onExpected:()=>s("use")},i.purpose)]})}var Zt=8;function ue(t,e,n){(!t.is_edited||confirm("This test has changes that are not saved. Drop them?"))&&e(n)}function gt({suite:t,work:e,ask:n}){let[r,s]=y(""),[i,c]=y(""),a=ce(r),_=t.tests.filter(
({name:d,file:u})=>a(`${d} ${u}`));return o("section",{class:"suite","aria-labelledby":"suite",children:[o("h2",{id:"suite",children:["Tests ",o("span",{class:"hint",children:["in ",t.path]})]}),o("p",
{class:"buttons",children:[o("button",{onClick:()=>ue(e,n,{do:"new",state:i||null}),children:"New test"}),t.states.length>0&&o("select",{"aria-label":"Initial state of a new test",value:i,onChange:d=>c(
d.currentTarget.value),children:[o("option",{value:"",children:"no initial state"}),t.states.map(d=>o("option",{children:d}))]})]}),t.trouble&&o("p",{class:"note bad",role:"alert",children:t.trouble}),
t.tests.length>Zt&&o("input",{type:"search","aria-label":"Find a test",placeholder:"Find a test",value:r,onInput:d=>s(d.currentTarget.value)}),_.length===0&&!t.trouble&&o("p",{class:"hint",children:r?
"No test fits.":"There are none yet."}),o(L,{class:"choices",items:_,children:({name:d,file:u})=>o("button",{title:`Run it (${u})`,"aria-current":d===e.name?"true":void 0,onClick:()=>ue(e,n,{do:"open",
name:d,runs:!0}),children:[d," ",Object.hasOwn(e.outcomes,d)&&o(O,{word:e.outcomes[d]??""})]})})]})}function en(t,{path:e,is_a_folder:n}){let r=t.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-")??"test";return n?`${e.replace(/[/\\]$/,"")}/${r}.toml`:e}function vt({suite:t,ask:e}){let[n,r]=y(""),[s,
i]=y(),c=s??en(n,t);return o("form",{class:"fields",onSubmit:a=>{a.preventDefault(),e({do:"save-as",name:n,file:c})},children:[o("label",{class:"wide",children:["Name of the test",o("input",{required:!0,
value:n,onInput:a=>r(a.currentTarget.value)})]}),o("label",{class:"wide",children:["File",o("input",{required:!0,value:c,readOnly:!t.is_a_folder,onInput:a=>i(a.currentTarget.value)})]}),o("button",{class:"\
primary",children:"Save"})]})}function bt(t){let{work:e,ask:n}=t,{name:r,file:s,conflict:i,is_edited:c,lines:a}=e;if(r===null){if(a.length===0)return null;let _=a.every(d=>d.is_a_step);return o(C,{children:[
_&&o("p",{class:"hint",children:["To have it check a result, choose ",o("b",{children:"Add an expectation"})," above the app."]}),o(vt,{...t})]})}return!c&&!i?null:o(C,{children:[i&&o("p",{class:"note",
role:"alert",children:[i,". Nothing there will be overwritten."]}),o("p",{class:"buttons",children:[!i&&o("button",{class:"primary",onClick:()=>n({do:"save"}),children:["Save to ",s]}),o("button",{onClick:()=>ue(
e,n,{do:"open",name:r,runs:!0}),children:i?"Take that version":"Drop the changes"})]}),o("details",{open:i!==null,children:[o("summary",{children:"Save as a new test"}),o(vt,{...t})]})]})}function tn({phase:t,outcome:e,failure:n,lines:r,done:s,has_reached_the_end:i,name:c}){return n?n.line===null?"The app failed by itself.":`It stopped at line ${n.line+1}.`:e?"It passed.":t.is==="start\
ing"?"Starting the app\u2026":t.is==="busy"?"Working\u2026":t.is==="closed"?"The app is not running.":i?"It reached its end. For a verdict, run it from the start.":s<r.length?`Paused before line ${s+1}\
. What you do in the app goes in here.`:r.length===0&&c===null?"Use the app, and the steps appear here.":`Recording after ${z(s,"line")}.`}function yt({work:t,ask:e,failure:n}){let{result:r,nearest:s}=n,
i=J(t);return o("div",{class:"card failure",children:[o("p",{children:r.reason}),o(it,{difference:r.difference}),i&&o("p",{class:"hint",children:[r.difference?"If the app is right, click the widget an\
d expect what it shows now.":"Click the right widget in the app",!r.difference&&(s.length>0?", or take one of these:":".")]}),i&&o("ul",{class:"choices",children:s.map(c=>o("li",{children:o("button",{
onClick:()=>e({do:"app",errand:{is:"mend",address:c}}),children:c})}))}),o(Se,{title:"Stack trace",text:r.trace}),o(Se,{title:"The app's output",text:r.log})]})}function nn({work:t,ask:e}){let{lines:n,
done:r,phase:s,failure:i}=t;if(n.length===0)return null;let c=r<n.length&&s.is!=="closed",a=s.is==="busy",_=d=>c&&e({do:"go",lines:d});return o("p",{class:"buttons",children:[o("button",{class:"primar\
y",title:"Start the app afresh, and follow all lines",onClick:()=>e({do:"restart"}),children:"Run"}),o("button",{title:"Start the app afresh, and wait before the first line",onClick:()=>e({do:"restart",
lines:0}),children:"Rewind"}),o("button",{"aria-disabled":!c,title:"Follow the next line",onClick:()=>_(1),children:"Step"}),o("button",{"aria-disabled":!c,onClick:()=>_(a?0:void 0),children:a&&c?"Pau\
se":J(t)&&i?"Try again":"Continue"})]})}function on({work:t,ask:e}){let{lines:n,done:r,failure:s,phase:i}=t;function c(a){let _=a>=r&&i.is==="ready";e(_?{do:"go",lines:a+1-r}:{do:"restart",lines:a+1})}
return o("ol",{class:"steps",children:n.map((a,_)=>o("li",{class:s?.line===_?"failed":_<r?"done":"",children:[o("div",{class:"line",children:[o("button",{title:"Run up to here","aria-current":_===r?"s\
tep":void 0,onClick:()=>c(_),children:[o("span",{class:"number",children:_+1}),o("span",{class:"what",children:[o("span",{class:a.is_a_step?"":"expectation",children:a.text}),o("span",{class:"hint",children:[
a.place??"not saved"," ",a.is_mended&&o(O,{word:"mended"})]})]})]}),o("button",{class:"remove",title:"Remove","aria-label":`Remove line ${_+1}`,onClick:()=>e({do:"remove",line:_}),children:"\xD7"})]}),
s?.line===_&&o(yt,{work:t,ask:e,failure:s})]}))})}function wt({suite:t,work:e,ask:n}){let{name:r,outcome:s,state:i,skip:c,expected_failure:a,failure:_}=e,d=[i&&`It starts in the state "${i}".`,c&&`A r\
eplay skips it: ${c}`,a&&`A replay expects it to fail: ${a}`];return o("section",{class:"work","aria-labelledby":"work",children:[o("h1",{id:"work",children:[r??"New test"," ",s&&o(O,{word:s})]}),d.map(
u=>u&&o("p",{class:"hint",children:u})),o(nn,{work:e,ask:n}),o("p",{class:"status",role:"status",children:tn(e)}),o(on,{work:e,ask:n}),_?.line===null&&o(yt,{work:e,ask:n,failure:_}),o(bt,{suite:t,work:e,
ask:n},r)]})}function kt(){let{screen:t,work:e,suite:n,review:r,isLost:s,notice:i,ask:c}=dt(),[a,_]=y(!1),d=r&&!a,u=s?{text:Ce,isAnError:!0}:i;return o(C,{children:[o("header",{class:"bar",children:[o("strong",{children:"\
Luthier"}),r&&n?.has_an_app&&o("nav",{"aria-label":"Sections",children:[o("button",{"aria-pressed":!a,onClick:()=>_(!1),children:"Review"}),o("button",{"aria-pressed":a,onClick:()=>_(!0),children:"App\
 and tests"})]}),o("p",{role:"alert",class:`notice ${u?u.isAnError?"bad":"good":""}`,children:u?.text})]}),d&&o("main",{children:o(_t,{review:r,ask:c})}),r!==void 0&&!d&&e&&n&&o("main",{class:"inspect\
or",children:[o(gt,{suite:n,work:e,ask:c}),o(mt,{shot:t??null,work:e,ask:c}),o(wt,{suite:n,work:e,ask:c})]})]})}document.body.replaceChildren();De(o(kt,{}),document.body);
