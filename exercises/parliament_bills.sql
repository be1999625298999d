CREATE TABLE Party (Code text PRIMARY KEY, Party text, Founded int, Leader text);
CREATE TABLE Member (uid int PRIMARY KEY, Name text, Party text REFERENCES Party(Code), Seat text, Born int, Sex text, Majority int);
CREATE TABLE Committee (Id int PRIMARY KEY, Name text, Chair int REFERENCES Member(uid), Budget real);
CREATE TABLE Bill (BillNo int PRIMARY KEY, Short_Title text, Long_Title text, Sponsor int REFERENCES Member(uid), Committee int REFERENCES Committee(Id), Year int, Pages int, Passed text);
CREATE TABLE Amendment (Id int PRIMARY KEY, Bill int REFERENCES Bill(BillNo), Mover int REFERENCES Member(uid), Ayes int, Noes int, Outcome text);
INSERT INTO Party VALUES ('RF','Reform',1921,'Ada Quill'),('AG','Agrarian',1898,'Tom Verro');
INSERT INTO Member VALUES (1,'Ida Marsk','RF','Northfen',1961,'F',4200),(2,'Olan Brede','AG','Saltby',1974,'M',810),(3,'Pia Torn','RF','Elmwick',1983,'F',150);
INSERT INTO Committee VALUES (1,'Finance',1,90000),(2,'Transport',2,45000);
INSERT INTO Bill VALUES (1,'Ferries Bill','A bill to license ferries',2,2,2019,40,'T'),(2,'Levy Bill','A bill to tax sugar',1,1,2021,120,'F'),(3,'Dykes Bill','A bill to mend dykes',1,2,2019,22,'T'),(4,'Tolls Bill','A bill to end tolls',3,2,2020,9,'F');
INSERT INTO Amendment VALUES (1,1,3,110,80,'Agreed'),(2,2,2,60,130,'Defeated'),(3,2,3,0,0,'Withdrawn');

-- ? What are the short titles of bills sponsored by members of the Reform party?
-- ? List the short title of every bill whose sponsor belongs to "Reform".
SELECT T1.Short_Title FROM Bill AS T1 JOIN Member AS T2 ON T1.Sponsor = T2.uid JOIN Party AS T3 ON T2.Party = T3.Code WHERE T3.Party = 'Reform';

-- ? Which member sponsored the most bills? List the id, name and the count.
-- ? Give the id and name of the politician who introduced the largest number of bills, and that number.
SELECT T1.uid, T1.Name, count(*) FROM Member AS T1 JOIN Bill AS T2 ON T1.uid = T2.Sponsor GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? What are the name and seat of the youngest female member?
-- ? Among the women in parliament, who was born last? Give her name and constituency.
SELECT Name, Seat FROM Member WHERE Sex = 'F' ORDER BY Born DESC LIMIT 1;

-- ? Find the names of members who never moved an amendment with the outcome Defeated.
-- ? Which members do not have any defeated amendments? Show their names.
SELECT Name FROM Member WHERE uid NOT IN (SELECT Mover FROM Amendment WHERE Outcome = 'Defeated');

-- ? Show the names of members who sponsored bills in both 2019 and 2021.
-- ? Who introduced a bill in 2019 and also one in 2021?
SELECT T1.Name FROM Member AS T1 JOIN Bill AS T2 ON T1.uid = T2.Sponsor WHERE T2.Year = 2019 INTERSECT SELECT T1.Name FROM Member AS T1 JOIN Bill AS T2 ON T1.uid = T2.Sponsor WHERE T2.Year = 2021;

-- ? How many passed bills were sent to the Transport committee?
-- ? Count the bills handled by the committee named 'Transport' that have passed.
SELECT count(*) FROM Bill AS T1 JOIN Committee AS T2 ON T1.Committee = T2.Id WHERE T2.Name = 'Transport' AND T1.Passed = 'T';

-- ? For each committee, show its name and the name of its chair.
-- ? What are the names of the committees and of the members who lead them?
SELECT T1.Name, T2.Name FROM Committee AS T1 JOIN Member AS T2 ON T1.Chair = T2.uid;

-- ? List the id and the difference between ayes and noes for each agreed amendment.
-- ? For amendments that were agreed, what are their ids and the ayes minus the noes?
SELECT Id, Ayes - Noes FROM Amendment WHERE Outcome = 'Agreed';

-- ? How many members have moved more than two amendments?
-- ? Count the movers who are behind over 2 amendments.
SELECT count(*) FROM (SELECT Mover FROM Amendment GROUP BY Mover HAVING count(*) > 2);

-- ? Show the name of each party and the average majority of its members.
-- ? For every party, give its name and the mean majority that its members won by.
SELECT T1.Party, avg(T2.Majority) FROM Party AS T1 JOIN Member AS T2 ON T1.Code = T2.Party GROUP BY T1.Code;

-- ? Find the short titles and years of bills with more pages than the average of passed bills.
-- ? Which bills are longer than the average bill that passed? List the short title and year.
SELECT Short_Title, Year FROM Bill WHERE Pages > (SELECT avg(Pages) FROM Bill WHERE Passed = 'T');

-- ? What are the names and seats of the members who moved an amendment to the Levy Bill?
-- ? Who tried to amend the "Levy Bill"? Give their names and constituencies.
SELECT T1.Name, T1.Seat FROM Member AS T1 JOIN Amendment AS T2 ON T1.uid = T2.Mover JOIN Bill AS T3 ON T2.Bill = T3.BillNo WHERE T3.Short_Title = 'Levy Bill';

-- ? What is the code of the party with the fewest members?
-- ? Return the party code that the smallest number of members have.
SELECT Party FROM Member GROUP BY Party ORDER BY count(*) LIMIT 1;

-- ? List the names of members who were born before 1965 or chair a committee.
-- ? Give the names of all members with a birth year earlier than 1965, together with those who are head of some committee.
SELECT Name FROM Member WHERE Born < 1965 UNION SELECT T1.Name FROM Member AS T1 JOIN Committee AS T2 ON T1.uid = T2.Chair;

-- ? What is the total number of pages of the bills sponsored by Ida Marsk?
-- ? How many pages do all the bills that Ida Marsk introduced have altogether?
SELECT sum(T1.Pages) FROM Bill AS T1 JOIN Member AS T2 ON T1.Sponsor = T2.uid WHERE T2.Name = 'Ida Marsk';

-- ? Show the long title and sponsor name of bills whose long title contains the word 'tax'.
-- ? Which bills have tax in their long title? Give that title and the name of who introduced it.
SELECT T1.Long_Title, T2.Name FROM Bill AS T1 JOIN Member AS T2 ON T1.Sponsor = T2.uid WHERE T1.Long_Title LIKE '%tax%';

-- ? Find the names of committees that received at least 3 bills after 2018.
-- ? Counting only bills later than 2018, which committees have three or more?
SELECT T1.Name FROM Committee AS T1 JOIN Bill AS T2 ON T1.Id = T2.Committee WHERE T2.Year > 2018 GROUP BY T1.Id HAVING count(*) >= 3;

-- ? What is the average majority of members who have not sponsored any bill?
-- ? For the members with no bill of their own, find the mean majority.
SELECT avg(Majority) FROM Member WHERE uid NOT IN (SELECT Sponsor FROM Bill);

-- ? Who is the leader of the party of the member with the largest majority?
-- ? Find the member who won by the biggest majority and tell me the leader of his party.
SELECT T1.Leader FROM Party AS T1 JOIN Member AS T2 ON T1.Code = T2.Party ORDER BY T2.Majority DESC LIMIT 1;

-- ? Give the ids of members who moved an amendment but did not sponsor a bill.
-- ? Which member ids appear as the mover of amendments and never as a bill sponsor?
SELECT Mover FROM Amendment EXCEPT SELECT Sponsor FROM Bill;

-- ? List the short titles of amended bills in descending order of number of amendments.
-- ? Sort the bills from the most amended to the least, showing just short titles.
SELECT T1.Short_Title FROM Bill AS T1 JOIN Amendment AS T2 ON T1.BillNo = T2.Bill GROUP BY T1.BillNo ORDER BY count(*) DESC;

-- ? How many amendments moved by Agrarian party members were withdrawn?
-- ? Count the withdrawn amendments that came from someone in the party called Agrarian.
SELECT count(*) FROM Amendment AS T1 JOIN Member AS T2 ON T1.Mover = T2.uid JOIN Party AS T3 ON T2.Party = T3.Code WHERE T3.Party = 'Agrarian' AND T1.Outcome = 'Withdrawn';

-- ? What are the maximum number of pages and the year, for each year of bills?
-- ? Give the length of the longest bill in every year, followed by the year.
SELECT max(Pages), Year FROM Bill GROUP BY Year;

-- ? Show the different names of committees that had a bill sponsored by a female member.
-- ? Which distinct committees dealt with bills that a woman introduced?
SELECT DISTINCT T1.Name FROM Committee AS T1 JOIN Bill AS T2 ON T1.Id = T2.Committee JOIN Member AS T3 ON T2.Sponsor = T3.uid WHERE T3.Sex = 'F';

-- ? Find the name and founding year of parties which have no female members.
-- ? Which parties do not have any woman as a member? List the name and when it was founded.
SELECT Party, Founded FROM Party WHERE Code NOT IN (SELECT Party FROM Member WHERE Sex = 'F');

-- ? List the short titles and pages of bills from 2019 or 2021.
-- ? What are the short title and length of each bill whose year is either 2019 or 2021?
SELECT Short_Title, Pages FROM Bill WHERE Year = 2019 OR Year = 2021;

-- ? What is the short title of the bill whose amendment got the most ayes?
-- ? The amendment with the highest number of votes in favour was for which bill? Give the short title.
SELECT T1.Short_Title FROM Bill AS T1 JOIN Amendment AS T2 ON T1.BillNo = T2.Bill ORDER BY T2.Ayes DESC LIMIT 1;

-- ? Show the names of members whose majority is greater than that of all male members.
-- ? Who has a bigger majority than every man in parliament?
SELECT Name FROM Member WHERE Majority > (SELECT max(Majority) FROM Member WHERE Sex = 'M');

-- ? Give the name and budget of committees whose bills average between 30 and 100 pages.
-- ? For which committees is the mean bill length between 30 and 100? Show name and budget.
SELECT T1.Name, T1.Budget FROM Committee AS T1 JOIN Bill AS T2 ON T1.Id = T2.Committee GROUP BY T1.Id HAVING avg(T2.Pages) BETWEEN 30 AND 100;

-- ? What are the names of the members who moved amendments to bills of the Finance committee?
-- ? List who proposed an amendment on any bill that went to 'Finance'.
SELECT T1.Name FROM Member AS T1 JOIN Amendment AS T2 ON T1.uid = T2.Mover JOIN Bill AS T3 ON T2.Bill = T3.BillNo JOIN Committee AS T4 ON T3.Committee = T4.Id WHERE T4.Name = 'Finance';

-- ? Show the seat, name and party name of members not in the Reform party.
-- ? For members of any party other than Reform, what are the constituency, their name and the party's name?
SELECT T1.Seat, T1.Name, T2.Party FROM Member AS T1 JOIN Party AS T2 ON T1.Party = T2.Code WHERE T2.Party != 'Reform';

-- ? Find the short titles of bills that have an agreed amendment but no defeated amendment.
-- ? Which bills had some amendment agreed and none defeated? Give short titles.
SELECT T1.Short_Title FROM Bill AS T1 JOIN Amendment AS T2 ON T1.BillNo = T2.Bill WHERE T2.Outcome = 'Agreed' EXCEPT SELECT T1.Short_Title FROM Bill AS T1 JOIN Amendment AS T2 ON T1.BillNo = T2.Bill WHERE T2.Outcome = 'Defeated';
