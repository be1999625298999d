CREATE TABLE Clients (Client_ID int PRIMARY KEY, Name text, Industry text, City text, Rating real, Verified text);
CREATE TABLE Freelancers (ID int PRIMARY KEY, Name text, Main_Skill text, City text, Hrly_Rate real, Rating real, Rank int, Member_Since text);
CREATE TABLE Gigs (Gig_ID int PRIMARY KEY, Title text, Posted_By int REFERENCES Clients(Client_ID), Skill_Needed text, Min_Budget real, Max_Budget real, Post_Date text, Due_Date text);
CREATE TABLE Bids (Bid_ID int PRIMARY KEY, Gig_ID int REFERENCES Gigs(Gig_ID), Bidder int REFERENCES Freelancers(ID), Quote_Amt real, Est_Days int, Outcome text);
INSERT INTO Clients VALUES (1,'Kestrel Foods','Retail','Graz',4.6,'T'),(2,'Lumen Labs','Health Care','Cork',3.9,'F'),(3,'Otter Books','Retail','Cork',4.2,'T');
INSERT INTO Freelancers VALUES (1,'Ana Brook','Logo Design','Cork',45,4.8,2,'2016'),(2,'Tom Ishii','Data Entry','Graz',18,4.1,14,'2021');
INSERT INTO Gigs VALUES (1,'New brand mark',1,'Logo Design',200,600,'2024-01-08','2024-02-01'),(2,'Type up 300 forms',2,'Data Entry',90,250,'2024-03-02','2024-03-20');
INSERT INTO Bids VALUES (1,1,1,480,10,'Accepted'),(2,1,2,210,21,'Declined'),(3,2,2,260,6,'Withdrawn');

-- ? What are the minimum and maximum budgets of the gig "New brand mark"?
-- ? Show the lower and upper budget for the gig titled New brand mark.
SELECT Min_Budget, Max_Budget FROM Gigs WHERE Title = 'New brand mark';

-- ? What are the minimum and maximum quotes bid for the gig "New brand mark"?
-- ? Show the lowest and highest quoted amount for the gig titled New brand mark.
SELECT min(T1.Quote_Amt), max(T1.Quote_Amt) FROM Bids AS T1 JOIN Gigs AS T2 ON T1.Gig_ID = T2.Gig_ID WHERE T2.Title = 'New brand mark';

-- ? List the different titles of gigs that got a bid from a freelancer rated above 4.5.
-- ? Which gigs were bid on by someone whose rating is over 4.5? Give distinct titles.
SELECT DISTINCT T1.Title FROM Gigs AS T1 JOIN Bids AS T2 ON T1.Gig_ID = T2.Gig_ID JOIN Freelancers AS T3 ON T2.Bidder = T3.ID WHERE T3.Rating > 4.5;

-- ? List the titles of gigs that were posted by a client rated above 4.5.
-- ? Which gigs come from clients whose rating is over 4.5? Give the titles.
SELECT T1.Title FROM Gigs AS T1 JOIN Clients AS T2 ON T1.Posted_By = T2.Client_ID WHERE T2.Rating > 4.5;

-- ? Who charges the least per hour among Logo Design freelancers? Give the name, rank and city.
-- ? Show the name, rank and city of the cheapest freelancer by hourly rate whose main skill is Logo Design.
SELECT Name, Rank, City FROM Freelancers WHERE Main_Skill = 'Logo Design' ORDER BY Hrly_Rate ASC LIMIT 1;

-- ? Rank the freelancers of Cork by rating from best to worst, showing only their names.
-- ? What are the names of freelancers living in Cork, in descending order of rating?
SELECT Name FROM Freelancers WHERE City = 'Cork' ORDER BY Rating DESC;

-- ? Which freelancer has the most accepted bids? Show the id, name and that number.
-- ? Give the id and name of the freelancer whose bids were Accepted most often, and how many times.
SELECT T1.ID, T1.Name, count(*) FROM Freelancers AS T1 JOIN Bids AS T2 ON T1.ID = T2.Bidder WHERE T2.Outcome = 'Accepted' GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which freelancer has the highest total quote over accepted bids? Show the id, name and that total.
-- ? Give the id and name of the freelancer whose Accepted bids are worth the most altogether, and the sum.
SELECT T1.ID, T1.Name, sum(T2.Quote_Amt) FROM Freelancers AS T1 JOIN Bids AS T2 ON T1.ID = T2.Bidder WHERE T2.Outcome = 'Accepted' GROUP BY T1.ID ORDER BY sum(T2.Quote_Amt) DESC LIMIT 1;

-- ? Find the titles and the posting and due dates of gigs that nobody has bid on.
-- ? Which gigs have no bids? List the title, when it was posted and when it is due.
SELECT Title, Post_Date, Due_Date FROM Gigs WHERE Gig_ID NOT IN (SELECT Gig_ID FROM Bids);

-- ? What are the names of freelancers who never had a bid declined?
-- ? List the freelancers with no bid whose outcome is Declined.
SELECT Name FROM Freelancers WHERE ID NOT IN (SELECT Bidder FROM Bids WHERE Outcome = 'Declined');

-- ? What are the distinct names of freelancers who have a bid that was not declined?
-- ? List once each the freelancers with some bid whose outcome is other than Declined.
SELECT DISTINCT T1.Name FROM Freelancers AS T1 JOIN Bids AS T2 ON T1.ID = T2.Bidder WHERE T2.Outcome != 'Declined';

-- ? Which skills are needed by some gig but are the main skill of no freelancer?
-- ? Show the skills gigs ask for, except those that a freelancer has as main skill.
SELECT Skill_Needed FROM Gigs EXCEPT SELECT Main_Skill FROM Freelancers;

-- ? Which cities have both a verified client and a freelancer charging under 20 an hour?
-- ? Find the cities that are home to a client who is verified as well as a freelancer with hourly rate below 20.
SELECT City FROM Clients WHERE Verified = 'T' INTERSECT SELECT City FROM Freelancers WHERE Hrly_Rate < 20;

-- ? How many bids quote more than the maximum budget of their gig?
-- ? Count the bids whose amount exceeds the gig's max budget.
SELECT count(*) FROM Bids AS T1 JOIN Gigs AS T2 ON T1.Gig_ID = T2.Gig_ID WHERE T1.Quote_Amt > T2.Max_Budget;

-- ? How many bids quote less than the minimum budget of their gig?
-- ? Count the bids whose amount falls below the gig's min budget.
SELECT count(*) FROM Bids AS T1 JOIN Gigs AS T2 ON T1.Gig_ID = T2.Gig_ID WHERE T1.Quote_Amt < T2.Min_Budget;

-- ? For each industry, show the number of gigs posted and their average maximum budget.
-- ? How many gigs did the clients of each industry post, and what is the mean of the max budget? Start with the industry.
SELECT T1.Industry, count(*), avg(T2.Max_Budget) FROM Clients AS T1 JOIN Gigs AS T2 ON T1.Client_ID = T2.Posted_By GROUP BY T1.Industry;

-- ? Which unverified clients have posted at least 4 gigs? List their names and cities.
-- ? Give name and city of clients who are not verified and have 4 or more gigs.
SELECT T1.Name, T1.City FROM Clients AS T1 JOIN Gigs AS T2 ON T1.Client_ID = T2.Posted_By WHERE T1.Verified = 'F' GROUP BY T1.Client_ID HAVING count(*) >= 4;

-- ? Who offered to finish "Type up 300 forms" the fastest, and for how much?
-- ? Give the bidder's name and quote for the bid with the fewest estimated days on the gig "Type up 300 forms".
SELECT T1.Name, T2.Quote_Amt FROM Freelancers AS T1 JOIN Bids AS T2 ON T1.ID = T2.Bidder JOIN Gigs AS T3 ON T2.Gig_ID = T3.Gig_ID WHERE T3.Title = 'Type up 300 forms' ORDER BY T2.Est_Days ASC LIMIT 1;

-- ? List the distinct names of the clients who accepted a bid from Ana Brook.
-- ? Which different clients posted a gig on which Ana Brook has an Accepted bid?
SELECT DISTINCT T1.Name FROM Clients AS T1 JOIN Gigs AS T2 ON T1.Client_ID = T2.Posted_By JOIN Bids AS T3 ON T2.Gig_ID = T3.Gig_ID JOIN Freelancers AS T4 ON T3.Bidder = T4.ID WHERE T3.Outcome = 'Accepted' AND T4.Name = 'Ana Brook';

-- ? Which main skills have an average hourly rate above 30 among freelancers who joined after 2015?
-- ? Taking only freelancers with a member since year later than 2015, list the main skills averaging more than 30 per hour.
SELECT Main_Skill FROM Freelancers WHERE Member_Since > 2015 GROUP BY Main_Skill HAVING avg(Hrly_Rate) > 30;

-- ? Show the titles and needed skills of the gigs posted by the worst rated client.
-- ? What gigs does the client with the lowest rating have? Give title and the skill required.
SELECT Title, Skill_Needed FROM Gigs WHERE Posted_By = (SELECT Client_ID FROM Clients ORDER BY Rating ASC LIMIT 1);

-- ? Find the freelancers whose main skill is the one most often needed by gigs. Give names and hourly rates.
-- ? What are the names and rates per hour of freelancers specialising in the skill that the most gigs require?
SELECT Name, Hrly_Rate FROM Freelancers WHERE Main_Skill = (SELECT Skill_Needed FROM Gigs GROUP BY Skill_Needed ORDER BY count(*) DESC LIMIT 1);

-- ? For each gig with bids, list its id, title, number of bids and average estimated days.
-- ? Show the id and title of every gig that was bid on. Also give how many bids it got and their mean estimate in days.
SELECT T1.Gig_ID, T1.Title, count(*), avg(T2.Est_Days) FROM Gigs AS T1 JOIN Bids AS T2 ON T1.Gig_ID = T2.Gig_ID GROUP BY T1.Gig_ID;

-- ? Which freelancers have bid on gigs of both Retail and Health Care clients?
-- ? Name the freelancers with a bid for a client in the Retail industry and also for one in Health Care.
SELECT T1.Name FROM Freelancers AS T1 JOIN Bids AS T2 ON T1.ID = T2.Bidder JOIN Gigs AS T3 ON T2.Gig_ID = T3.Gig_ID JOIN Clients AS T4 ON T3.Posted_By = T4.Client_ID WHERE T4.Industry = 'Retail' INTERSECT SELECT T1.Name FROM Freelancers AS T1 JOIN Bids AS T2 ON T1.ID = T2.Bidder JOIN Gigs AS T3 ON T2.Gig_ID = T3.Gig_ID JOIN Clients AS T4 ON T3.Posted_By = T4.Client_ID WHERE T4.Industry = 'Health Care';

-- ? How many different freelancers have withdrawn a bid?
-- ? Count the distinct bidders with a Withdrawn outcome.
SELECT count(DISTINCT Bidder) FROM Bids WHERE Outcome = 'Withdrawn';

-- ? What are the names of all clients and freelancers in Graz?
-- ? Who is located in Graz, whether as a client or as a freelancer? Give one list of names.
SELECT Name FROM Clients WHERE City = 'Graz' UNION SELECT Name FROM Freelancers WHERE City = 'Graz';

-- ? Which Data Entry gigs are due before 2024-04-01? List the title and the client's name, soonest due first.
-- ? Give title and poster name of gigs needing Data Entry with a due date earlier than 2024-04-01, in ascending order of due date.
SELECT T1.Title, T2.Name FROM Gigs AS T1 JOIN Clients AS T2 ON T1.Posted_By = T2.Client_ID WHERE T1.Skill_Needed = 'Data Entry' AND T1.Due_Date < '2024-04-01' ORDER BY T1.Due_Date ASC;

-- ? Which freelancers are rated above average while charging below the average hourly rate?
-- ? Give the names of freelancers with a rating higher than the mean and a rate per hour lower than the mean.
SELECT Name FROM Freelancers WHERE Rating > (SELECT avg(Rating) FROM Freelancers) AND Hrly_Rate < (SELECT avg(Hrly_Rate) FROM Freelancers);

-- ? What is the average rating of clients who have posted a Logo Design gig?
-- ? Among the clients with some gig needing Logo Design, what is the mean rating?
SELECT avg(Rating) FROM Clients WHERE Client_ID IN (SELECT Posted_By FROM Gigs WHERE Skill_Needed = 'Logo Design');

-- ? What is the average rating of freelancers who mainly do Logo Design?
-- ? Among the freelancers with main skill Logo Design, what is the mean rating?
SELECT avg(Rating) FROM Freelancers WHERE Main_Skill = 'Logo Design';

-- ? Show each bid outcome and its number of bids, from the rarest outcome to the commonest.
-- ? List the outcomes with how many bids ended that way, sorted by that count ascending.
SELECT Outcome, count(*) FROM Bids GROUP BY Outcome ORDER BY count(*) ASC;

-- ? How many gigs have received bids but have no accepted one?
-- ? Count the gigs that were bid on and for which no bid is Accepted.
SELECT count(*) FROM Gigs WHERE Gig_ID IN (SELECT Gig_ID FROM Bids) AND Gig_ID NOT IN (SELECT Gig_ID FROM Bids WHERE Outcome = 'Accepted');
